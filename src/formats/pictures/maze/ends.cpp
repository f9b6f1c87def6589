// Every choice of ends is listed: two gaps, any two marks, a mark and the gaps, a green mark and all the
// others, a gap and the room at the centre. A choice pays for each weak mark that it uses, and for each clear
// mark that it leaves unexplained.

#include "formats/pictures/maze/ends.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <tuple>
#include <utility>

#include "core/compass.hpp"
#include "formats/pictures/maze/under_marks.hpp"

namespace gridwalk::detail {
namespace {

/// Only the likeliest marks are tried as a start or a lone exit.
constexpr std::size_t most_marks_tried = 6;
/// More figures in the walls' ink than this are lettering, and say nothing of the ends.
constexpr int most_ink_marks = 2;

/// In a maze of blocks, a room has a post at each corner. With light and dark swapped, it has floor there.
bool is_on_post(const DrawnMark& mark, Cell middle, const FloorPlan& floor) {
  const int block = floor.corridor.usual;
  if (4 * std::abs(block - floor.wall.usual) > block || mark.extent() > block + block / 4 + 1) return false;
  const auto is_floor = [&](int way) { return floor.pixels.is_open(moved(middle, way, block)); };
  return std::ranges::all_of(std::array{4, 5, 6, 7}, is_floor) &&
         !std::ranges::all_of(std::array{0, 1, 2, 3}, is_floor);
}

/// A mark as an end would see it.
struct PlacedMark {
  const DrawnMark* mark = nullptr;
  Cell middle;
  bool inside = false;
  /// Whether it could well be dirt, lettering or a part of an old solution.
  bool weak = false;
  bool speck = false;
  /// The gap that it stands in or beside, if any.
  std::optional<Cell> gap = {};
  LogOdds score = {};

  [[nodiscard]] double side() const { return std::sqrt(static_cast<double>(mark->cells.size())); }
  [[nodiscard]] bool is_red() const { return mark->heart.red > mark->heart.green + mark->heart.blue; }
};

PlacedMark place(const DrawnMark& mark, const Enclosure& walls) {
  const int corridor = walls.floor->corridor.usual;
  std::vector<Cell> within = mark.cells;
  std::erase_if(within,
                [&](Cell cell) { return walls.outline.margin.is_open(cell) || !walls.open.is_open(cell); });
  PlacedMark placed{&mark, middle_of(within.empty() ? mark.cells : within), !within.empty()};
  const double width = (mark.extent() + 0.25) / std::max(corridor, 1);
  placed.speck = 3 * mark.extent() < corridor;
  const bool winding = mark.is_stroke() && mark.extent() > 3 * corridor;
  placed.weak = mark.doubtful || mark.across_wall || mark.ink || placed.speck || winding;
  const double spill = std::clamp(2.0 * (mark.breadth() - 2) / std::max(corridor, 1) - 2.5, 0.0, 1.0);
  placed.score = feature::faint_end * mark.doubtful + feature::end_across_wall * mark.across_wall +
                 feature::speck_end * std::clamp(2 - 5 * width, 0.0, 1.0) +
                 feature::wide_end * (placed.inside && !mark.is_stroke() ? spill : 0) +
                 feature::stroke_end * (mark.is_stroke() && !mark.ink) +
                 feature::long_end * (mark.is_stroke() * std::clamp(width / 2 - 0.75, 0.0, 1.0)) +
                 feature::end_on_post * is_on_post(mark, placed.middle, *walls.floor);
  if (walls.outline.gaps.empty()) return placed;
  const Cell gap = nearest_to(placed.middle, walls.outline.gaps);
  if (distance_between(gap, placed.middle) <= 1.5 * corridor + (placed.inside ? 0 : mark.extent()))
    placed.gap = gap;
  return placed;
}

/// The middle of the maze, if its one gap leads there, and the maze is round or has a room there.
std::optional<Cell> central_room(const Enclosure& walls) {
  double area = 1.0 * walls.open.width() * walls.open.height();
  double x = area * walls.open.width() / 2;
  double y = area * walls.open.height() / 2;
  for (const PixelRun run : runs_of(walls.outline.margin)) {
    const double length = run.end - run.first;
    area -= length, x -= length * (run.first + run.end) / 2, y -= length * (run.y + 0.5);
  }
  const Cell centre{static_cast<int>(x / area), static_cast<int>(y / area)};
  const bool round = std::abs(area / std::pow(walls.outline.box.extent(), 2) - std::numbers::pi / 4) < 0.04;
  const int radius = round ? 0 : 2 * walls.floor->corridor.usual / 3 + 1;
  if (walls.rooms->at(centre) != walls.rooms->at(walls.outline.gaps[0])) return std::nullopt;
  return dilated(complement(walls.open), radius).is_open(centre) ? std::nullopt : std::optional(centre);
}

struct ShownEnds {
  const Enclosure& walls;
  const std::vector<Cell>& gaps = walls.outline.gaps;
  int corridor = walls.floor->corridor.usual;
  LogOdds gap_score = {};
  std::vector<PlacedMark> marks = {};
  std::vector<PictureReading> choices{{&walls}};

  std::vector<PictureReading> list() && {
    int lettering = 0;
    for (const DrawnMark& mark : walls.floor->marks) {
      const PlacedMark one = place(mark, walls);
      lettering += mark.ink && one.inside ? 1 : 0;
      if (walls.open.is_open(one.middle) && (one.inside || one.gap || !one.weak)) marks.push_back(one);
    }
    if (lettering > most_ink_marks) std::erase_if(marks, [](const PlacedMark& one) { return one.mark->ink; });
    std::ranges::sort(marks, {}, [](const PlacedMark& one) {
      return std::tuple(one.weak || !one.inside, !one.mark->green, one.mark);
    });
    // Gaps are only ends in something that looks like a maze.
    const bool odd = walls.outline.widest_gap > 3 * corridor || walls.outline.narrowest_gap < corridor / 3;
    const double too_few = walls.has_margin() ? std::log2(16 * squared(corridor) / walls.area) : 0;
    if (walls.rooms)
      gap_score = feature::guess_in_ragged_walls * walls.floor->raggedness() + feature::odd_gap * odd +
                  feature::other_openings * std::clamp(walls.outline.other_openings - 1, 0, 2) +
                  feature::gap_in_few_walls * std::max(0.0, too_few);

    if (!gaps.empty()) add_gaps();
    for (std::size_t i = 0; i < std::min(marks.size(), most_marks_tried); ++i) {
      if (marks[i].inside) add_single(marks[i]);
      for (std::size_t j = 0; j < i; ++j) add_pair(marks[j], marks[i]);
    }
    add_several_exits();
    return std::move(choices);
  }

  void add(std::optional<Cell> start, std::vector<Cell> exits, std::string_view rule, LogOdds score,
           bool guessed) {
    choices.push_back({&walls, start, std::move(exits), rule, score, guessed});
  }

  [[nodiscard]] bool touch(const PlacedMark& a, const PlacedMark& b) const {
    return distance_between(a.middle, b.middle) <= 0.6 * (a.side() + b.side()) + 0.3 * corridor;
  }

  /// A mark that touches one in use is a part of it.
  [[nodiscard]] LogOdds score_of(const std::vector<const PlacedMark*>& used) const {
    LogOdds score = {};
    for (const PlacedMark* one : used) score += one->score;
    for (const PlacedMark& other : marks) {
      if (std::ranges::any_of(used, [&](const PlacedMark* one) { return touch(*one, other); })) continue;
      if (!other.weak && (other.inside || walls.corridor_wide_margin))
        score += feature::clear_mark_unused *
                 std::min(1.0, 4.0 * (other.mark->extent() + 0.25) / std::max(corridor, 1) - 1);
      const bool symbol = other.mark->ink ? other.mark->heading == Cell{}
                                          : !other.mark->is_stroke() && !other.mark->across_wall;
      score += feature::weak_mark_unused * (other.weak && other.inside && !other.speck && symbol);
    }
    return score;
  }

  void add_gaps() {
    const LogOdds score = gap_score + score_of({});
    if (const auto centre = gaps.size() == 1 && walls.rooms ? central_room(walls) : std::nullopt)
      add(gaps[0], {*centre}, by_centre, feature::gap_and_centre + score, true);
    if (gaps.size() != 2) return add({}, gaps, {}, feature::lone_end + score, false);
    // A green mark by a gap calls it the way in, and so does an arrow that points into the maze.
    int votes = 0;
    std::array<bool, 2> signs{};
    const Cell centre = walls.outline.box.centre();
    for (const PlacedMark& one : marks) {
      if (!one.gap) continue;
      const auto [x, y] = one.mark->heading;
      const int inward = x * (centre.x - one.middle.x) + y * (centre.y - one.middle.y);
      votes += (one.gap == gaps[0] ? 1 : -1) * (one.mark->green ? 3 : std::clamp(inward, -1, 1));
      signs[one.gap == gaps[0] ? 0 : 1] |= !one.inside && !one.speck;
    }
    const int first = votes < 0 ? 1 : 0;
    add(gaps[first], {gaps[1 - first]}, "the two gaps in the outer wall",
        feature::two_gaps + feature::sign_at_gap * (signs[0] + signs[1]) + score, std::abs(votes) < 2);
  }

  void add_single(const PlacedMark& one) {
    const LogOdds score = score_of({&one});
    const bool green = one.mark->green;
    add({}, {one.middle}, {}, feature::lone_end + score, false);
    // A mark that stands in a gap, or just within one of several, does not leave by it.
    std::vector<Cell> exits = gaps;
    if (one.gap && (gaps.size() > 1 || distance_between(*one.gap, one.middle) < one.mark->extent()))
      std::erase(exits, *one.gap);
    if (exits.empty() || (gaps.size() == 2 && one.gap && one.weak)) return;
    add(one.middle, exits, "a mark and the gaps in the outer wall",
        feature::mark_and_gap + feature::green_start * green + gap_score + score, !green);
    // Nothing tells a start from an ornament in a maze that has two gaps as well, so the two choices tie.
    if (gaps.size() == 2 && !one.gap && (!one.weak || (green && !one.mark->doubtful)) && &one == &marks[0])
      choices[1].score = choices.back().score = feature::two_gaps + gap_score + score;
  }

  void add_pair(const PlacedMark& a, const PlacedMark& b) {
    // Arrows and letters at two gaps only point to them.
    const auto is_sign = [](const PlacedMark& one) { return one.gap && (!one.inside || one.mark->ink); };
    if ((gaps.size() == 2 || a.gap == b.gap) && is_sign(a) && is_sign(b)) return;
    const bool by_colour = a.mark->green != b.mark->green;
    const double doublings = 2 * std::abs(std::log2(a.side() / b.side()));
    // One of the two may be dirt, or a trail that leads up to the other.
    const bool size_tells = a.weak || b.weak || 3 * std::min(a.side(), b.side()) < corridor + 2 ||
                            space_between(*a.mark, *b.mark) <= 1;
    const bool red = a.is_red() || b.is_red();
    const bool green_and_red = by_colour && red && doublings < 1;
    // A strip of desk round the page is a thin line too, but it lies along the picture's edge.
    const bool lines = 2 * corridor < walls.floor->wall.usual && walls.outline.kind == Outline::Kind::edge;
    const auto is_on_line = [&](const DrawnMark& mark) {
      return lines && !mark.is_stroke() && ends_line(mark, walls.open, corridor);
    };
    const LogOdds score =
        feature::two_marks + score_of({&a, &b}) + feature::green_start * by_colour +
        feature::red_exit * (red && !a.mark->across_wall && !b.mark->across_wall) +
        feature::guess_in_ragged_walls * (!by_colour * walls.floor->raggedness()) +
        feature::ends_of_lines * (is_on_line(*a.mark) && is_on_line(*b.mark) && !touch(a, b)) +
        feature::unlike_sizes * std::min(doublings, size_tells ? 3 : 0.5) +
        feature::green_by_red * (touch(a, b) && green_and_red && a.side() < corridor / 2.0) +
        feature::parts_of_one_mark * (touch(a, b) && !green_and_red);
    const bool in_order = comes_first(*a.mark, *b.mark);
    add((in_order ? a : b).middle, {(in_order ? b : a).middle}, "the two marks", score, !by_colour);
  }

  void add_several_exits() {
    if (marks.empty() || !marks[0].mark->green) return;
    std::vector<const PlacedMark*> used{marks.data()};
    std::vector<Cell> exits;
    bool unlike = false;
    for (const PlacedMark& one : std::span(marks).subspan(1)) {
      if (!one.inside || one.weak != marks[0].weak || one.mark->doubtful || one.mark->ink || one.mark->green)
        continue;
      used.push_back(&one), exits.push_back(one.middle);
      unlike = unlike || one.is_red() != used[1]->is_red() || 2 * one.side() < marks[0].side();
    }
    // Marks of unlike colours or sizes may as well be a trail, or the buttons of a window, so the choices
    // tie.
    const LogOdds score = unlike ? std::ranges::max(choices, {}, &PictureReading::score).score
                                 : feature::several_exits + score_of(used);
    if (exits.size() > 1) add(marks[0].middle, exits, "the green mark and all the others", score, unlike);
  }
};

}  // namespace

std::vector<PictureReading> list_ends(const Enclosure& walls) { return ShownEnds{walls}.list(); }

Grid PictureReading::usable_floor() const {
  Grid usable = walls->inside();
  if (shut != nullptr) fill_cells(usable, shut->cells, false);
  const auto lead_in = [&](Cell end) {
    if (!usable.is_open(end)) fill_cells(usable, shortest_walk(walls->open, end, walls->outline.gaps), true);
    fill_cells(usable, {end}, true);
  };
  lead_in(*start), std::ranges::for_each(exits, lead_in);
  return usable;
}

}  // namespace gridwalk::detail
