// Each split of the picture into light and dark gives a light floor and a dark one. Each of those is listed
// as it is, and again without its ruling or its long coloured lines.

#include "formats/pictures/maze/floors.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "core/messages/message.hpp"
#include "formats/pictures/maze/outline.hpp"
#include "formats/pictures/maze/under_marks.hpp"
#include "formats/pictures/pixels/ruling.hpp"
#include "formats/pictures/pixels/shades.hpp"

namespace gridwalk::detail {
namespace {

/// Up to this width, a corridor has no room for a skip or a speck, and its walls are not worth listing.
constexpr int finest_corridor = 2;
/// A floor that scores so far below a likelier one of its shade cannot make that up with its walls and ends.
constexpr double hopeless = 6;
/// With this many across, a frame with just two gaps in it is no accident.
constexpr int many_corridors = 50;

constexpr std::string_view ruling = "the thin lines of a grid";

BoundingBox box_of(const Image& image) { return {{0, 0}, {image.width - 1, image.height - 1}}; }

/// Scores the shapes of the walls, and says whether they are long. Length is counted in runs of pixels.
void measure_walls(FloorPlan& floor) {
  const int corridor = floor.corridor.usual;
  const int wall = floor.wall.usual;
  // Blocks that are nearly as wide as their corridors say nothing about which is which.
  const double ratio = std::log2(std::max(corridor, 1) / std::max<double>(wall, 1));
  floor.score += feature::steady_corridors * floor.corridor.steadiness +
                 feature::steady_walls * floor.wall.steadiness +
                 feature::wide_corridors * (std::abs(ratio) < 0.55 ? 0 : std::clamp(ratio, -2.0, 2.0));
  if (corridor <= finest_corridor) return;
  double all = 1;
  double crumbs = 0;
  double lines = 0;
  for (const Blob& blob : blobs_of(complement(floor.pixels), Touch::corners)) {
    const auto length = static_cast<double>(blob.runs.size());
    const bool line = corridor >= 3 * wall && blob.extent() >= corridor;
    all += length;
    crumbs += 2 * blob.extent() < corridor && blob.breadth() <= wall ? length : 0;
    if (3 * blob.extent() < corridor) floor.crumbs.push_back(blob);
    lines += line || blob.extent() >= 2 * corridor ? length : 0;
  }
  floor.long_walls = lines >= 0.6 * (all - crumbs);
  floor.score += feature::crumbs * (crumbs / all);
}

void add_floor(std::vector<FloorPlan>& floors, FloorPlan floor) {
  // The inside of an open mark is no corridor, and nor is the space beside one that is still shut.
  floor.corridor = std::ranges::max(width_of(floor.pixels), floor.corridor, {}, &Width::usual);
  floor.wall = width_of(complement(floor.pixels));
  // Walls as thin as the ruling have gone with it.
  if (floor.rule.erased == ruling && floor.wall.usual < 4) return;
  measure_walls(floor);
  if (floor.corridor.usual > finest_corridor) uncover_marks(floor);
  const auto outdoes = [&](const FloorPlan& other) {
    return other.rule.dark == floor.rule.dark &&
           (other.pixels == floor.pixels || other.score - hopeless > floor.score);
  };
  if (std::ranges::none_of(floors, outdoes)) floors.push_back(std::move(floor));
}

/// Adds `plain` with its marks, and then with each thing erased that it has. `unruled` is its pixels without
/// the ruling, if it has one.
void add_floors(std::vector<FloorPlan>& floors, const Image& image, FloorPlan plain,
                std::optional<Grid> unruled) {
  ColourMarks marks = find_colour_marks(image, plain.pixels);
  // What lies along the picture's edge is a desk, and no old solution.
  const auto on_edge = [&](Cell cell) { return space_between({cell, cell}, box_of(image)) == 0; };
  std::erase_if(marks.lines, [&](const DrawnMark& line) {
    return 2 * std::ranges::count_if(line.cells, on_edge) > line.extent();
  });
  fill_marks(plain.pixels, marks.spots);
  plain.marks = std::move(marks.spots);
  FloorPlan erased = plain;
  plain.ruled = unruled.has_value();
  plain.score += feature::ruling_as_walls * plain.ruled + feature::coloured_lines_kept * !marks.lines.empty();
  add_floor(floors, std::move(plain));
  if (!unruled && marks.lines.empty()) return;
  erased.rule.erased = unruled ? ruling : "long coloured lines";
  // A dark mark is one more dark square, so the lines beside it have been kept.
  fill_marks(unruled ? *unruled : erased.pixels, unruled ? erased.marks : marks.lines);
  if (unruled)
    erased.pixels = complement(thick_parts(complement(*unruled), std::max(1, erased.corridor.usual / 8)));
  erased.corridor = {};
  add_floor(floors, std::move(erased));
}

}  // namespace

std::string FloorRule::describe() const {
  return concat("pixels ", dark ? "darker than " : "at least as light as ", threshold, " of 255", treatment,
                erased.empty() ? "" : ", and ", erased);
}

std::vector<FloorPlan> list_floors(const Image& image, const ReadOptions& options) {
  const std::vector<Shades> splits = split_shades(image, options.threshold);
  std::vector<FloorPlan> floors;
  for (const Shades& shades : splits) {
    const std::array pixels{shades.light, complement(shades.light)};
    const std::array widths{width_of(pixels[0]), width_of(pixels[1])};
    std::optional<Grid> unruled = without_ruling(pixels[0], widths[0].usual);
    if (const auto dark = unruled ? std::nullopt : without_ruling(pixels[1], widths[1].usual))
      unruled = complement(*dark);
    for (const bool dark : {false, true}) {
      if (dark ? !options.invert && options.threshold : options.invert) continue;
      // Thin lines are the paths only if a mark is as thin, or one leads to it.
      const auto fits = [&](const DrawnMark& mark) { return mark.extent() <= widths[dark].usual; };
      const auto is_on_it = [&](const DrawnMark& mark) {
        return fits(mark) || ends_line(mark, pixels[dark], widths[dark].usual);
      };
      const bool thin = 2 * widths[dark].usual < widths[!dark].usual;
      if (!floors.empty() && thin && !unruled && std::ranges::none_of(floors[0].marks, is_on_it)) continue;
      FloorPlan floor{{shades.threshold, shades.treatment, dark}, pixels[dark], {}, widths[dark]};
      const bool relit = shades.treatment != splits[0].treatment;
      const bool laxer = (shades.threshold - splits[0].threshold) * (dark ? 1 : -1) > 0;
      floor.score = feature::dark_floor * dark + feature::other_threshold * (&shades != splits.data()) +
                    (relit ? feature::other_lighting : feature::laxer_threshold * laxer);
      add_floors(floors, image, std::move(floor), unruled && dark ? complement(*unruled) : unruled);
      FloorPlan& first = floors[0];
      const auto is_in_gap = [&](const DrawnMark& mark) {
        return fits(mark) && space_between(mark, box_of(image)) > -mark.extent();
      };
      first.clear_cut = splits.size() == 1 && floors.size() == 1 && !first.ruled &&
                        std::ranges::all_of(first.marks, is_in_gap) && !first.is_roomy() &&
                        first.corridor.usual >= first.wall.usual &&
                        image.width / many_corridors > first.corridor.usual &&
                        outline_at_edge(first.pixels, 0).has_two_doors(first.corridor.usual);
      if (first.clear_cut) break;
    }
  }
  return floors;
}

}  // namespace gridwalk::detail
