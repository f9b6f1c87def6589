// The margin is wherever a square several corridors wide can slide to from beyond the picture. It follows a
// wall of any shape but cannot pass a gap, so the gaps are where the margin meets the floor within.

#include "formats/pictures/outline.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "core/bounds.hpp"
#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {
namespace {

/// A side with more gaps than this has no wall: the picture was cropped through the maze.
constexpr std::size_t most_gaps_a_side = 4;

std::int64_t area_of(const Grid& mask) {
  std::int64_t area = 0;
  for (const PixelRun run : runs_of(mask)) area += run.end - run.first;
  return area;
}

struct Side {
  std::vector<Cell> gaps;
  bool walled = false;
};

Side side_of(const Grid& floor, Cell from, Cell step, int length) {
  const auto at = [&](int i) { return Cell{from.x + i * step.x, from.y + i * step.y}; };
  Side side;
  int open = 0;
  for (int i = 0; i < length; ++i) {
    const int first = i;
    while (i < length && floor.is_open(at(i))) ++i;
    if (i > first) side.gaps.push_back(at((first + i - 1) / 2));
    open += i - first;
  }
  side.walled = 2 * open <= length;
  return side;
}

/// The gaps of a maze whose outer wall is the edge of the picture.
std::optional<std::vector<Cell>> gaps_in_edge(const Grid& floor) {
  const int width = floor.width();
  const int height = floor.height();
  std::array sides{side_of(floor, {0, 0}, {1, 0}, width), side_of(floor, {0, height - 1}, {1, 0}, width),
                   side_of(floor, {0, 0}, {0, 1}, height), side_of(floor, {width - 1, 0}, {0, 1}, height)};
  const auto cropped = [](const Side& side) { return side.gaps.size() > most_gaps_a_side; };
  if (std::count_if(sides.begin(), sides.end(), cropped) > 1) return std::nullopt;
  std::vector<Cell> gaps;
  for (const Side& side : sides) {
    if (cropped(side)) continue;
    if (!side.walled) return std::nullopt;
    gaps.insert(gaps.end(), side.gaps.begin(), side.gaps.end());
  }
  return gaps;
}

/// The long stretches of wall. With `peeled`, a border drawn round all the others is left out.
Grid main_walls(const Grid& floor, bool peeled) {
  std::vector<Patch> patches = patches_of(complement(floor), Touch::corners, 3);
  const auto shorter = [](const Patch& a, const Patch& b) { return a.extent() < b.extent(); };
  Grid walls(floor.width(), floor.height(), false);
  if (peeled && !patches.empty()) patches.erase(std::max_element(patches.begin(), patches.end(), shorter));
  if (patches.empty()) return walls;
  const int longest = std::max_element(patches.begin(), patches.end(), shorter)->extent();
  if (peeled && 2 * std::int64_t{longest} < std::min(floor.width(), floor.height())) return walls;
  for (const Patch& patch : patches) {
    if (patch.extent() >= longest / 4) patch.fill(walls, true);
  }
  return walls;
}

/// The median distance from one wall to the next along a row, or 0 if no row has two.
int usual_spacing(const Grid& walls) {
  const std::vector<PixelRun> runs = runs_of(walls);
  std::vector<int> spaces;
  for (std::size_t i = 1; i < runs.size(); ++i) {
    if (runs[i].y == runs[i - 1].y) spaces.push_back(runs[i].first - runs[i - 1].end);
  }
  if (spaces.empty()) return 0;
  std::nth_element(spaces.begin(), spaces.begin() + std::ssize(spaces) / 2, spaces.end());
  return spaces[spaces.size() / 2];
}

/// The floor within the outline, where it meets the rim.
struct Openings {
  /// Those of its largest part.
  Grid main;
  /// Those of every part but the nooks in the wall's outer face, which are wider than they are deep.
  Grid all;
};

Openings openings_of(const Grid& rooms, const Grid& rim, int spacing) {
  const std::vector<Patch> parts = patches_of(rooms, Touch::sides);
  const auto largest =
      std::max_element(parts.begin(), parts.end(), [](auto& a, auto& b) { return a.area < b.area; });
  Openings openings{Grid(rim.width(), rim.height(), false), Grid(rim.width(), rim.height(), false)};
  for (const Patch& part : parts) {
    std::int64_t wide = 0;
    for (const PixelRun run : part.runs) {
      for (int x = run.first; x < run.end; ++x) wide += rim.is_open({x, run.y}) ? 1 : 0;
    }
    // At a pixel or two a cell, there is no room for nooks.
    const bool nook = spacing > 3 && (2 * part.area < wide * wide || part.area < spacing);
    if (&part == &*largest) part.fill(openings.main, true);
    if (&part == &*largest || !nook) part.fill(openings.all, true);
  }
  const Grid elsewhere = complement(rim);
  return {difference(openings.main, elsewhere), difference(openings.all, elsewhere)};
}

std::vector<Cell> middles(const Grid& openings, const Grid& floor) {
  std::vector<Cell> gaps;
  for (const Patch& opening : patches_of(openings, Touch::corners)) {
    std::vector<Cell> cells = opening.cells();
    std::erase_if(cells, [&](Cell cell) { return !floor.is_open(cell); });
    if (!cells.empty()) gaps.push_back(middle_of(cells));
  }
  return gaps;
}

Outline outline_of(const Grid& floor, const Grid& walls) {
  const int spacing = usual_spacing(walls);
  const int radius = std::min(3 * std::min(spacing, 1 << 20), std::min(floor.width(), floor.height()) / 2);
  const int border = radius + 1;
  const std::int64_t canvas =
      (floor.width() + std::int64_t{2} * border) * (floor.height() + std::int64_t{2} * border);
  if (spacing == 0 || canvas > max_cells) return {};

  const Grid roomy = complement(dilated(bordered(walls, border), radius));
  Grid reached(roomy.width(), roomy.height(), false);
  patches_of(roomy, Touch::sides).front().fill(reached, true);
  const Grid outside = dilated(reached, radius);
  Outline outline{bordered(outside, -border), {}};
  const Grid rim = difference(bordered(dilated(outside, 1), -border), outline.margin);
  const Grid rooms = difference(complement(outline.margin), walls);
  const Openings openings = openings_of(rooms, rim, spacing);
  // Obstacles scattered over open ground have a rim too, but it is mostly open.
  if (3 * area_of(openings.all) > area_of(rim) || 4 * area_of(rooms) < area_of(walls)) return {};
  outline.gaps = middles(openings.main, floor);
  if (outline.gaps.size() < 2) outline.gaps = middles(openings.all, floor);
  return outline;
}

}  // namespace

Outline find_outline(const Grid& floor) {
  Outline outline;
  if (auto gaps = gaps_in_edge(floor)) {
    outline.gaps = std::move(*gaps);
  } else {
    outline = outline_of(floor, main_walls(floor, false));
  }
  if (outline.gaps.empty()) {
    Outline within = outline_of(floor, main_walls(floor, true));
    if (within.gaps.size() == 2) outline = std::move(within);
  }
  std::sort(outline.gaps.begin(), outline.gaps.end(),
            [](Cell a, Cell b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); });
  outline.gaps.erase(std::unique(outline.gaps.begin(), outline.gaps.end()), outline.gaps.end());
  return outline;
}

}  // namespace gridwalk::detail
