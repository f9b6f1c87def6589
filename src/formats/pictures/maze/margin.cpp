// The margin is wherever a square several corridors wide can slide to from beyond the picture. It follows a
// wall of any shape but cannot pass a gap, so the gaps are where the margin meets the floor within.

#include <algorithm>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "formats/pictures/mask.hpp"
#include "formats/pictures/maze/outline.hpp"

namespace gridwalk::detail {
namespace {

/// Where the floor within the outline, `rooms`, meets the `rim`: in its large parts only, or in all but the
/// nooks in the wall's outer face, which are wider than they are deep.
Grid openings_of(const std::vector<Blob>& rooms, const Grid& rim, int corridor, bool only_large) {
  std::int64_t largest = 0;
  for (const Blob& part : rooms) largest = std::max(largest, part.area);
  Grid openings(rim.width(), rim.height(), false);
  for (const Blob& part : rooms) {
    std::int64_t wide = 0;
    for (const PixelRun run : part.runs) {
      for (int x = run.first; x < run.end && !only_large; ++x) wide += rim.is_open({x, run.y}) ? 1 : 0;
    }
    // At a pixel or two a cell, there is no room for nooks.
    const bool nook = corridor > 3 && (2 * part.area < wide * wide || part.area < corridor);
    if (4 * part.area > largest || (!only_large && !nook)) part.fill(openings, true);
  }
  return difference(openings, complement(rim));
}

/// Beside a wall that wavers, an opening trails off into slivers, which may even reach the next. So the gaps
/// are its parts that are `clear` of the walls by `radius`, if it has any. Returns the length of them all.
std::int64_t set_gaps(Outline& outline, Grid open, const Grid& clear, int radius, int skip) {
  const Grid slivers = difference(open, dilated(difference(open, complement(clear)), radius + 1));
  for (const Blob& opening : blobs_of(open, Touch::corners)) {
    std::vector<Cell> cells = cells_of(opening.runs);
    std::erase_if(cells, [&](Cell cell) { return !slivers.is_open(cell); });
    if (std::ssize(cells) <= (std::ssize(cells) == opening.area ? 3 * radius + 2 : radius)) continue;
    for (const Cell cell : cells) GridBits::fill(open, cell, false);
  }
  std::int64_t length = 0;
  for (const Blob& gap : blobs_of(open, Touch::corners, skip + 1))
    outline.add_gap(middle_of(cells_of(gap.runs)), gap.area), length += gap.area;
  return length;
}

}  // namespace

Outline outline_round(const Grid& walls, const Grid& floor, GapSizes sizes) {
  const int radius =
      std::min(3 * std::min(sizes.corridor, 1 << 20), std::min(floor.width(), floor.height()) / 2);
  const int border = radius + 1;
  const std::int64_t canvas =
      (floor.width() + std::int64_t{2} * border) * (floor.height() + std::int64_t{2} * border);
  if (sizes.corridor == 0 || canvas > max_cells) return {};

  const Grid roomy = complement(dilated(bordered(walls, border), radius));
  Grid reached(roomy.width(), roomy.height(), false);
  blobs_of(roomy, Touch::sides).front().fill(reached, true);
  const Grid outside = dilated(reached, radius);
  Outline outline{Outline::Kind::drawn, bordered(outside, -border)};
  const Grid rim = difference(bordered(dilated(outside, 1), -border), outline.margin);
  const Grid inside = difference(complement(outline.margin), walls);
  const std::vector<Blob> rooms = blobs_of(inside, Touch::sides);
  const Grid openings = openings_of(rooms, rim, sizes.corridor, false);
  // Obstacles scattered over open ground have a rim too, but it is mostly open.
  if (5 * area_of(openings) > 3 * area_of(rim) || 4 * area_of(inside) < area_of(walls)) return {};
  const int clearance = sizes.corridor / 4;
  const Grid clear = complement(dilated(walls, clearance));
  const Grid ink = complement(floor);
  Outline all;
  outline.open_share =
      static_cast<double>(set_gaps(all, difference(openings, ink), clear, clearance, sizes.skip)) /
      static_cast<double>(area_of(rim) + 1);
  if (3 * outline.open_share > 1) return {};
  set_gaps(outline, difference(openings_of(rooms, rim, sizes.corridor, true), ink), clear, clearance,
           sizes.skip);
  if (outline.gaps.size() < 2)
    outline.gaps = all.gaps, outline.widest_gap = all.widest_gap, outline.narrowest_gap = all.narrowest_gap;
  outline.other_openings = static_cast<int>(std::ssize(all.gaps) - std::ssize(outline.gaps));
  return outline;
}

}  // namespace gridwalk::detail
