// The margin is wherever a square several corridors wide can slide to from beyond the picture. It follows a
// wall of any shape but cannot pass a gap, so the gaps are where the margin meets the floor within.

#include "formats/pictures/maze/margin.hpp"

#include <algorithm>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {
namespace {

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

/// Beside a wall that wavers, an opening trails off into slivers, which may even reach the next. So the gaps
/// are its parts that are `clear` of the walls by `radius`, if it has any. Returns the length of them all.
int set_gaps(Outline& outline, const Grid& openings, const Grid& floor, const Grid& clear, int radius,
             int skip) {
  const Grid open = difference(openings, complement(floor));
  const Grid roomy = difference(open, complement(clear));
  const Grid narrow = difference(open, dilated(roomy, radius + 1));
  int length = 0;
  const auto add = [&](const std::vector<Cell>& cells) {
    if (std::ssize(cells) <= skip) return;
    outline.gaps.push_back(middle_of(cells));
    outline.widest_gap = std::max(outline.widest_gap, static_cast<int>(cells.size()));
    length += static_cast<int>(cells.size());
  };
  for (const Patch& opening : patches_of(open, Touch::corners)) {
    const std::vector<Cell> cells = opening.cells();
    const auto slivers = std::ranges::count_if(cells, [&](Cell cell) { return narrow.is_open(cell); });
    if (slivers == opening.area ? slivers <= 3 * radius + 2 : slivers <= radius) {
      add(cells);
    } else if (slivers < opening.area) {
      Grid parts(opening.most.x - opening.least.x + 1, opening.most.y - opening.least.y + 1, false);
      for (const Cell cell : cells)
        GridBits::fill(parts, {cell.x - opening.least.x, cell.y - opening.least.y}, !narrow.is_open(cell));
      for (const Patch& part : patches_of(parts, Touch::corners)) {
        std::vector<Cell> gap = part.cells();
        for (Cell& cell : gap) cell = {cell.x + opening.least.x, cell.y + opening.least.y};
        add(gap);
      }
    }
  }
  return length;
}

int widest_margin(const Grid& walls) {
  const std::vector<PixelRun> runs = runs_of(walls);
  int first = walls.width();
  int end = 0;
  for (const PixelRun run : runs) first = std::min(first, run.first), end = std::max(end, run.end);
  return std::max({first, walls.width() - end, runs.front().y, walls.height() - 1 - runs.back().y});
}

}  // namespace

Outline outline_round(const Grid& walls, const Grid& floor, GapSizes sizes) {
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
  Outline outline{Outline::Kind::drawn, bordered(outside, -border)};
  const Grid rim = difference(bordered(dilated(outside, 1), -border), outline.margin);
  const Grid rooms = difference(complement(outline.margin), walls);
  const Openings openings = openings_of(rooms, rim, spacing);
  const int clearance = std::min(spacing, sizes.corridor) / 4;
  const Grid clear = complement(dilated(walls, clearance));
  outline.open_share = set_gaps(outline, openings.all, floor, clear, clearance, sizes.skip) /
                       static_cast<double>(area_of(rim) + 1);
  // Obstacles scattered over open ground have a rim too, but it is mostly open.
  outline.inside = area_of(rooms);
  if (3 * outline.open_share > 1 || 5 * area_of(openings.all) > 3 * area_of(rim) ||
      4 * outline.inside < area_of(walls))
    return {};
  outline.openings = outline.gaps.size();
  Outline main;
  set_gaps(main, openings.main, floor, clear, clearance, sizes.skip);
  if (main.gaps.size() >= 2) outline.gaps = std::move(main.gaps), outline.widest_gap = main.widest_gap;
  outline.widest_margin = widest_margin(walls);
  return outline;
}

}  // namespace gridwalk::detail
