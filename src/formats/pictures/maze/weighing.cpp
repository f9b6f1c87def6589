// A maze has an outer wall with few gaps, walls of steady thickness, corridors that are steady, connected and
// no narrower than the walls, and ends. Whether a route joins the ends is no evidence, as it may have none.

#include "formats/pictures/maze/weighing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <utility>

#include "core/compass.hpp"
#include "formats/pictures/maze/under_marks.hpp"
#include "formats/pictures/pixels/ruling.hpp"
#include "formats/pictures/pixels/shades.hpp"

namespace gridwalk::detail {
namespace {

/// What a picture with no walls weighs: more than nonsense, and less than any maze.
constexpr double open_ground = 6;

double weight_of_rule(const FloorRule& rule) {
  return -(rule.dark ? 0.75 : 0) - (rule.second_choice ? 0.9 : 0) -
         (rule.erased == FloorRule::Erased::coloured_lines ? 0.25 : 0);
}

/// The median length of the first stretch of wall in a row, counted from the picture's edge or the margin.
int outer_wall_thickness(const PictureReading& reading) {
  const Grid& floor = reading.floor;
  std::vector<int> lengths{0};
  for (int y = 0; y < floor.height(); y += 1 + floor.height() / 64) {
    int x = 0;
    while (reading.outline.margin.is_open({x, y})) ++x;
    const int first = x;
    while (x < floor.width() && !floor.is_open({x, y})) ++x;
    if (x > first && x < floor.width()) lengths.push_back(x - first);
  }
  std::ranges::sort(lengths);
  return lengths[lengths.size() / 3];
}

double weight_of_outline(const PictureReading& reading) {
  const Outline& outline = reading.outline;
  if (outline.kind == Outline::Kind::none || outline.gaps.size() > 4) return 0;
  // With light and dark swapped, any margin looks like a wall, but seldom one as thick as the others.
  const int thickness = outer_wall_thickness(reading);
  const int wall = reading.wall.usual;
  const bool lines = reading.corridor.usual >= 2 * wall;
  const bool matches =
      std::abs(thickness - wall) <= (wall + 2) / 4 || (lines && thickness < reading.corridor.usual);
  const double weight = (outline.kind == Outline::Kind::drawn ? 1.25 : 0.75) + (matches ? 0.75 : 0);
  return outline.gaps.size() > 2 && !lines ? weight / 2 : weight;
}

/// Whether `mark` is as narrow as a thin wall and lies against one. That wall is more likely a passage.
bool is_tip_of_wall(const ColourMark& mark, const PictureReading& reading) {
  if (mark.extent() > reading.wall.usual + 1 || reading.corridor.usual < 3 * mark.extent()) return false;
  return std::ranges::any_of(mark.cells, [&](Cell cell) {
    return std::ranges::any_of(straight_moves, [&](Cell step) {
      const Cell next{cell.x + step.x, cell.y + step.y};
      return reading.floor.contains(next) && !reading.floor.is_open(next);
    });
  });
}

/// In a maze of blocks, a room has a post at each corner. With light and dark swapped, it has floor there.
bool is_on_post(const ColourMark& mark, const PictureReading& reading) {
  const int block = reading.corridor.usual;
  if (4 * std::abs(block - reading.wall.usual) > block || 4 * std::abs(mark.extent() - block) > block + 4)
    return false;
  const Cell middle = middle_of(mark.cells);
  const auto is_wall = [&](Cell step) {
    const Cell next{middle.x + block * step.x, middle.y + block * step.y};
    return reading.floor.contains(next) && !reading.floor.is_open(next);
  };
  return std::ranges::any_of(straight_moves, is_wall) &&
         std::none_of(compass.begin() + 4, compass.end(), is_wall);
}

double weight_of_ends(const PictureReading& reading) {
  const double found = !reading.shown.choices.empty()                                      ? 1.5
                       : reading.shown.marks.size() > 2 && reading.shown.marks.size() <= 8 ? 1.25
                                                                                           : 0;
  // A mark that fills a cell may be sealed in it. A smaller one that floats in a wall is really on the floor.
  const std::int64_t cell = reading.corridor.usual;
  double against = 0;
  for (const ColourMark& mark : reading.marks) {
    if (is_walled_in(mark, reading.floor))
      against += 10 * std::ssize(mark.cells) >= 9 * cell * cell && mark.extent() <= cell + 1 ? 0.25 : 0.9;
    else if (is_on_post(mark, reading) || (reading.rule.dark && is_tip_of_wall(mark, reading)))
      against += 0.9;
  }
  return found - std::min(against, 1.8);
}

/// The share of the walls that is loose crumbs, as a threshold leaves of a shade that it cuts through.
double share_of_crumbs(const PictureReading& reading) {
  double crumbs = 0;
  double all = 1;
  for (const Patch& patch : patches_of(complement(reading.floor), Touch::corners)) {
    const auto is_inner = [&](PixelRun run) { return run.first > 0 && run.end < reading.floor.width(); };
    const auto runs = static_cast<double>(std::ranges::count_if(patch.runs, is_inner));
    all += runs;
    crumbs += 2 * patch.extent() < reading.corridor.usual ? runs : 0;
  }
  return crumbs / all;
}

WeighedReading weighed(PictureReading reading) {
  const bool has_margin = reading.outline.kind == Outline::Kind::drawn;
  const Grid inside = has_margin ? difference(reading.floor, reading.outline.margin) : reading.floor;
  const std::vector<Patch> rooms = patches_of(inside, Touch::sides);
  if (rooms.empty() || reading.wall.usual == 0 || reading.lost_walls()) {
    const double weight = !rooms.empty() && reading.rule.is_usual() ? open_ground : -open_ground;
    return {std::move(reading), weight, 1, false};
  }
  const double corridor = reading.corridor.usual;
  const double wall = reading.wall.usual;

  double area = 0;

  for (const Patch& room : rooms) area += static_cast<double>(room.area);
  const double connected =
      static_cast<double>(std::ranges::max_element(rooms, {}, &Patch::area)->area) / area;
  // An empty frame is one corridor across.
  const double across = std::sqrt(area) / corridor;
  // Blocks that are nearly as wide as their corridors say nothing about which is which.
  const double ratio = std::log2(corridor / wall);
  const double proportion = std::abs(ratio) < 0.55 ? 0 : std::clamp(ratio, -2.0, 2.0);
  const double breaks = static_cast<double>(reading.skips) / (across * across);
  const double steadiness = reading.corridor.steadiness + reading.wall.steadiness;
  const bool regular = across >= 2.5 &&
                       steadiness >= (reading.outline.kind == Outline::Kind::none ? 1.5 : 1.2) &&
                       connected >= 0.45 && breaks < 0.5;
  const bool empty_frame = across < 1.3 && connected > 0.95;
  // Floor that falls into separate squares is the paper of a ruling that has been taken for walls.
  const double shattered = connected < 0.15 ? 1.5 : 0;
  // Where the walls have been lost, the corridors that were measured are only the spaces in a title.
  const double vacant = static_cast<double>(area_of(thick_parts(inside, 2 * reading.corridor.usual))) / area;
  const double lost = 4 * std::max(0.0, share_of_crumbs(reading) - 0.25) + 4 * std::max(0.0, vacant - 0.5);
  const double weight = weight_of_rule(reading.rule) - shattered - lost + weight_of_ends(reading) +
                        (empty_frame ? 0 : weight_of_outline(reading) + 0.6 * proportion) +
                        2 * std::log2(std::clamp(across, 1.0, 3.0)) + 3.5 * std::min(connected, 0.85) +
                        steadiness - std::min(2.0, 1.5 * breaks) - (steadiness < 1.35 ? 0.5 : 0);
  return {std::move(reading), weight, connected, regular};
}

/// Whether no swap of light and dark could do better.
bool is_beyond_doubt(const PictureReading& reading) {
  const Outline& outline = reading.outline;
  if (reading.shown.choices.empty() || outline.gaps.size() > 2 || weight_of_ends(reading) < 1.5) return false;
  if (outline.kind == Outline::Kind::edge)
    return outline.gaps.size() == 2 && reading.corridor.usual >= reading.wall.usual;
  return outline.kind == Outline::Kind::drawn && reading.corridor.usual >= 2 * reading.wall.usual;
}

/// Whether `floor` is `usual` with little more than the smoothed edges of its walls added.
bool only_thins_walls(const Grid& floor, const Grid& usual) {
  const Grid added = difference(floor, usual);
  return 10 * area_of(difference(usual, floor)) < area_of(added) &&
         8 * area_of(difference(added, dilated(complement(floor), 1))) < area_of(added);
}

/// Where there are long coloured lines, a stroke that winds along several corridors is another of them.
void set_walls_apart(ColourMarks& marks, int corridor) {
  if (marks.lines.empty()) return;
  const auto is_spot = [&](const ColourMark& mark) {
    const int breadth = std::min(mark.most.x - mark.least.x, mark.most.y - mark.least.y) + 1;
    return !mark.is_stroke() || mark.extent() <= 3 * corridor || breadth <= corridor || corridor < 6;
  };
  std::ranges::copy_if(marks.spots, std::back_inserter(marks.lines), std::not_fn(is_spot));
  std::erase_if(marks.spots, std::not_fn(is_spot));
}

/// Whether `line` runs along the picture's edge, as a desk does and an old solution does not.
bool is_backdrop(const ColourMark& line, const Grid& floor) {
  const auto on_edge = [&](Cell cell) {
    return cell.x == 0 || cell.y == 0 || cell.x == floor.width() - 1 || cell.y == floor.height() - 1;
  };
  return std::ranges::count_if(line.cells, on_edge) > floor.width() + floor.height();
}

class Candidates {
 public:
  Candidates(const Image& image, const Request& request)
      : image_(image),
        request_(request),
        shade_is_settled_(request.options.invert || request.options.threshold) {}

  void add(const Shades& shades, bool second_choice) {
    FloorRule rule{shades.threshold, shades.evened, false, second_choice};
    if (!second_choice) likeliest_ = &shades.light;
    const Grid ink = complement(shades.light);
    const std::array widths{width_of(shades.light), width_of(ink)};
    std::optional<Grid> unruled = without_ruling(shades.light, widths[0].usual);
    if (!unruled) {
      if (const std::optional<Grid> dark = without_ruling(ink, widths[1].usual)) unruled = complement(*dark);
    }
    if (unruled) rule.erased = FloorRule::Erased::grid_lines;
    for (const bool dark : {false, true}) {
      if (dark != request_.options.invert && shade_is_settled_) continue;
      rule.dark = dark;
      // A second choice of threshold must at least have corridors as wide as its walls, or nearly.
      if (second_choice && !unruled && 2 * widths[dark ? 1 : 0].usual < widths[dark ? 0 : 1].usual) continue;
      const auto floor_of = [&](const Grid& light) { return dark ? complement(light) : light; };
      Grid floor = floor_of(shades.light);
      if (second_choice && only_thins_walls(floor, floor_of(*likeliest_))) continue;
      ColourMarks marks = find_colour_marks(image_, floor);
      set_walls_apart(marks, widths[dark ? 1 : 0].usual);
      fill_marks(floor, marks.spots, true);
      if (unruled) floor = unruled_floor(floor, floor_of(*unruled), marks);
      std::erase_if(marks.lines, [&](const ColourMark& line) { return is_backdrop(line, floor); });
      if (!add(rule, floor, marks) || marks.lines.empty() || unruled) continue;
      FloorRule cleaned = rule;
      cleaned.erased = FloorRule::Erased::coloured_lines;
      fill_marks(floor, marks.lines, true);
      add(cleaned, floor, marks);
    }
  }

  std::vector<PictureReading> readings;

 private:
  /// A dark mark is one more dark square, so the lines beside it have been kept.
  static Grid unruled_floor(const Grid& floor, Grid unruled, const ColourMarks& marks) {
    fill_marks(unruled, marks.spots, true);
    return complement(thick_parts(complement(unruled), std::max(1, width_of(floor).usual / 8)));
  }

  /// False if that floor has been read already.
  bool add(const FloorRule& rule, const Grid& floor, const ColourMarks& marks) {
    if (std::ranges::find(floors_, floor) != floors_.end()) return false;
    floors_.push_back(floor);
    readings.push_back(make_reading(rule, floor, marks.spots, request_));
    if (readings.size() == 1 && is_beyond_doubt(readings[0])) shade_is_settled_ = true;
    return true;
  }

  const Image& image_;
  const Request& request_;
  bool shade_is_settled_;
  /// The first shades added, which outlive the adding of the others.
  const Grid* likeliest_ = nullptr;
  std::vector<Grid> floors_;
};

}  // namespace

std::vector<WeighedReading> weigh_readings(const Image& image, const Request& request) {
  Candidates candidates(image, request);
  for (const Shades& shades : split_shades(image, request.options.threshold))
    candidates.add(shades, !candidates.readings.empty());
  std::vector<WeighedReading> readings;
  readings.reserve(candidates.readings.size());
  // Weighing takes longer than all the rest, and one reading needs none.
  for (PictureReading& reading : candidates.readings) {
    WeighedReading next =
        candidates.readings.size() == 1 ? WeighedReading{std::move(reading)} : weighed(std::move(reading));
    const auto place =
        std::ranges::upper_bound(readings, next.weight, std::greater(), &WeighedReading::weight);
    readings.insert(place, std::move(next));
  }
  return readings;
}

}  // namespace gridwalk::detail
