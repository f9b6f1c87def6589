// The walls are thickened until every neck is shut. The floor then grows back, a layer at a time, but never
// by a pixel that would join two stretches of it. What is left over is a bar across each neck.

#include "formats/pictures/maze/skips.hpp"

#include <algorithm>
#include <numeric>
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
  std::vector<Cell> layer;
  Grid waiting = difference(left, dilated(grown, 1));
  for (const PixelRun run : runs_of(difference(left, waiting))) {
    for (int x = run.first; x < run.end; ++x) layer.push_back({x, run.y});
  }
  for (; layers > 0 && !layer.empty(); --layers) {
    std::vector<Cell> next;
    for (const Cell cell : layer) {
      if (stretches_at(grown, cell) != 1) {
        GridBits::fill(waiting, cell, true);
        continue;
      }
      GridBits::fill(grown, cell, true);
      GridBits::fill(left, cell, false);
      for (int way = 0; way < 8; ++way) {
        if (!waiting.is_open(moved(cell, way))) continue;
        GridBits::fill(waiting, moved(cell, way), false);
        next.push_back(moved(cell, way));
      }
    }
    layer = std::move(next);
  }
}

/// Which of some patches holds a cell.
class PatchIndex {
 public:
  explicit PatchIndex(const std::vector<Patch>& patches) {
    for (int i = 0; i < std::ssize(patches); ++i) {
      for (const PixelRun run : patches[i].runs) runs_.emplace_back(run.y, run.end, i);
    }
    std::sort(runs_.begin(), runs_.end());
  }

  /// `cell` is in one of them.
  [[nodiscard]] int at(Cell cell) const {
    return std::get<2>(*std::lower_bound(runs_.begin(), runs_.end(), std::tuple(cell.y, cell.x + 1, 0)));
  }

 private:
  std::vector<std::tuple<int, int, int>> runs_;
};

}  // namespace

std::vector<Patch> find_skips(const Grid& floor, int radius, int wall, int corridor) {
  // A letter or a blot that stands free in a corridor is no part of a wall.
  Grid clear = floor;
  std::size_t walls = 0;
  std::int64_t in_long_walls = 0;
  std::int64_t in_all_walls = 0;
  for (const Patch& patch : patches_of(complement(floor), Touch::corners)) {
    const bool blot = patch.extent() < corridor && patch.breadth() > wall + 2 &&
                      2 * patch.area > std::int64_t{3} * patch.extent() * (wall + 1);
    if (blot) patch.fill(clear, true);
    walls += blot ? 0 : 1;
    if (patch.extent() > corridor / 2 || patch.breadth() >= wall) in_all_walls += std::ssize(patch.runs);
    const bool line = corridor >= 4 * wall && !blot && patch.extent() >= std::max(corridor, 4 * wall);
    if (line || patch.extent() >= 2 * corridor) in_long_walls += std::ssize(patch.runs);
  }
  // The spaces between scattered obstacles are meant, however narrow.
  if (5 * in_long_walls < 3 * in_all_walls) return {};
  const Grid thickened = dilated(complement(clear), radius);
  Grid grown = complement(thickened);
  if (patches_of(thickened, Touch::corners).size() == walls &&
      patches_of(grown, Touch::sides).size() == patches_of(clear, Touch::sides).size()) {
    return {};
  }
  Grid left = difference(clear, grown);
  regrow(grown, left, 4 * radius + std::min(wall, corridor / 3) / 2 + 3);
  std::vector<Patch> bars = patches_of(difference(left, complement(floor)), Touch::corners);
  // A long narrow passage has not been filled, and a dead end joins nothing.
  std::erase_if(bars, [&](const Patch& bar) {
    const std::vector<Cell> cells = bar.cells();
    return bar.area > 2 * radius + 2 ||
           std::none_of(cells.begin(), cells.end(), [&](Cell cell) { return stretches_at(grown, cell) > 1; });
  });
  return bars;
}

std::vector<NarrowDoor> take_doors(std::vector<Patch>& skips, const Grid& rooms) {
  if (skips.empty()) return {};
  std::vector<Patch> parts = patches_of(rooms, Touch::sides);
  const PatchIndex index(parts);
  std::vector<int> leader(parts.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto root = [&](int part) {
    while (leader[part] != part) part = leader[part] = leader[leader[part]];
    return part;
  };
  std::ranges::sort(skips, {}, [](const Patch& skip) {
    return std::tuple(-skip.area, skip.runs[0].y, skip.runs[0].first);
  });
  std::vector<NarrowDoor> doors;
  std::vector<Patch> closed;
  for (Patch& skip : skips) {
    int first = -1;
    std::int64_t beyond = 0;
    for (const Cell cell : skip.cells()) {
      for (int way = 0; way < 4; ++way) {
        if (!rooms.is_open(moved(cell, way))) continue;
        const int part = root(index.at(moved(cell, way)));
        if (first < 0) first = part;
        if (part == first) continue;
        beyond = std::max(beyond, std::min(parts[part].area, parts[first].area));
        leader[part] = first;
        parts[first].area += parts[part].area;
      }
    }
    if (beyond > 0) {
      doors.push_back({std::move(skip), beyond});
    } else if (first >= 0) {
      closed.push_back(std::move(skip));
    }
  }
  skips = std::move(closed);
  return doors;
}

}  // namespace gridwalk::detail
