// The walls are thickened until every neck is shut. The floor then grows back, a layer at a time, but never
// by a pixel that would join two stretches of it. What is left over is a bar across each neck.

#include "formats/pictures/maze/skips.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>

#include "core/compass.hpp"
#include "core/layers.hpp"

namespace gridwalk::detail {
namespace {

/// How many separate stretches of `floor` meet at `cell`: Yokoi's connectivity number.
int stretches_at(const Grid& floor, Cell cell) {
  int count = 0;
  for (const Cell side : straight_moves) {
    const Cell next{-side.y, side.x};
    const auto open = [&](int x, int y) { return floor.is_open({cell.x + x, cell.y + y}); };
    if (open(side.x, side.y) && !(open(next.x, next.y) && open(side.x + next.x, side.y + next.y))) ++count;
  }
  return count;
}

/// Adds to `grown` up to `layers` of the cells `left`, and takes them from it.
void regrow(Grid& grown, Grid& left, int layers) {
  Grid waiting = difference(left, dilated(grown, 1));
  std::vector<Cell> layer = cells_of(runs_of(difference(left, waiting)));
  for (; layers > 0 && !layer.empty(); --layers) {
    for (const Cell cell : std::exchange(layer, {})) {
      const bool grows = stretches_at(grown, cell) == 1;
      GridBits::fill(grows ? grown : waiting, cell, true);
      GridBits::fill(left, cell, !grows);
      for (int way = 0; way < 8 && grows; ++way) {
        if (!waiting.is_open(moved(cell, way))) continue;
        GridBits::fill(waiting, moved(cell, way), false);
        layer.push_back(moved(cell, way));
      }
    }
  }
}

/// Whether it is a grid of cells, each `side` pixels square. An opening in that is a whole cell, and no skip.
bool is_in_blocks(const Grid& floor, int side) {
  const auto is_whole = [&](PixelRun run) { return run.first % side == 0 && run.end % side == 0; };
  for (int y = 0; y < floor.height(); ++y) {
    const std::uint64_t* row = GridBits::row(floor, y);
    if (!std::equal(row, row + GridBits::stride(floor), GridBits::row(floor, y - y % side))) return false;
  }
  return std::ranges::all_of(runs_of(floor), is_whole);
}

}  // namespace

// A skip is at most a third of a corridor, and a few strokes of the pen. Where corridors vary or walls are
// thick, a narrow place may well be meant, and only a crack is closed.
int skip_radius(const FloorPlan& floor) {
  const int corridor = floor.corridor.usual;
  const int wall = floor.wall.usual;
  if (corridor < 6 || floor.wall.steadiness < 0.7 || !floor.long_walls) return 0;
  if (wall > 1 && is_in_blocks(floor.pixels, wall)) return 0;
  const bool steady = floor.corridor.steadiness >= 0.5;
  if (corridor < 2 * wall) return steady ? std::max(1, corridor / 10) : 0;
  if (!steady) return std::min((corridor + 5) / 10, wall / 2 + 1);
  return std::min((corridor + 3) / 6, std::max(4, 2 * wall));
}

std::vector<Blob> find_skips(const FloorPlan& floor, int radius) {
  Grid grown = complement(dilated(complement(floor.pixels), radius));
  Grid left = difference(floor.pixels, grown);
  regrow(grown, left, 4 * radius + std::min(floor.wall.usual, floor.corridor.usual / 3) / 2 + 3);
  std::vector<Blob> bars = blobs_of(left, Touch::corners);
  // A long narrow passage has not been filled, and a dead end joins nothing.
  std::erase_if(bars, [&](const Blob& bar) {
    const auto joins = [&](Cell cell) { return stretches_at(grown, cell) > 1; };
    return bar.area > 2 * radius + 2 || std::ranges::none_of(cells_of(bar.runs), joins);
  });
  return bars;
}

Doors take_doors(std::vector<Blob>& skips, const Grid& rooms, int corridor) {
  if (skips.empty()) return {};
  BlobIndex parts(rooms, Touch::sides);
  const auto rank = [](const Blob& bar) { return std::tuple(-bar.area, bar.runs[0].y, bar.runs[0].first); };
  std::ranges::sort(skips, {}, rank);
  Doors doors;
  std::size_t cracks = 0;
  std::vector<std::int64_t> widths;
  std::vector<Blob> closed;
  for (Blob& skip : std::exchange(skips, {})) {
    std::optional<std::uint32_t> first;
    std::uint32_t beyond = 0;
    for (const Cell cell : cells_of(skip.runs)) {
      for (int way = 0; way < 4; ++way) {
        const std::optional<std::uint32_t> part = parts.at(moved(cell, way));
        if (!first) first = part;
        if (part) beyond = std::max(beyond, parts.join(*first, *part));
      }
    }
    if (2.0 * beyond >= 1.0 * corridor * corridor) {
      if (skip.area > 2) widths.push_back(skip.area);
      if (skip.area <= std::max(2, (corridor + 4) / 5))
        ++cracks, doors.cracks.insert(doors.cracks.end(), skip.runs.begin(), skip.runs.end());
    }
    if (first) (beyond > 0 ? doors.all : closed).push_back(std::move(skip));
  }
  // If so many are needed, the doors of this maze are narrow, and a skip is under half as wide as they are.
  const bool narrow_doors = widths.size() >= 3 && 2 * widths.size() >= closed.size();
  if (narrow_doors || cracks > 2 * closed.size() + 2) doors.cracks.clear();
  const std::int64_t door = narrow_doors ? widths[widths.size() / 2] : INT64_MAX;
  for (Blob& skip : closed) (2 * skip.area > door ? doors.all : skips).push_back(std::move(skip));
  return doors;
}

}  // namespace gridwalk::detail
