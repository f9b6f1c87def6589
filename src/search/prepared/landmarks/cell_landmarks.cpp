#include "search/prepared/landmarks/cell_landmarks.hpp"

#include <array>
#include <cstdlib>
#include <limits>

#include "search/prepared/rim_point.hpp"
#include "search/weighted/bucket_queue.hpp"

namespace gridwalk::detail {
namespace {

/// Of the cells for which `wanted(cell)` holds, the nearest to `point`, or else the first of the map.
template <class Wanted>
Cell nearest_cell(const Terrain& terrain, Cell point, Wanted wanted) {
  Cell nearest;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (int y = 0; y < terrain.height; ++y) {
    for (int x = 0; x < terrain.width && std::abs(y - point.y) < least; ++x) {
      if (manhattan(point, {x, y}) >= least || !wanted(Cell{x, y})) continue;
      nearest = {x, y};
      least = manhattan(point, nearest);
    }
  }
  return nearest;
}

/// Gives each wall a neighbour's level, so that opening it is a small fault and not a cliff.
void level_walls(const Graph& graph, std::span<std::int32_t> levels) {
  const auto width = static_cast<std::size_t>(graph.width());
  std::size_t index = 0;
  for (int y = 0; y < graph.height(); ++y) {
    for (int x = 0; x < graph.width(); ++x, ++index) {
      if (levels[index] != CellLandmarks::no_level || graph.floor().is_open({x, y})) continue;
      if (x > 0) levels[index] = levels[index - 1];
      if (y > 0) levels[index] = std::min(levels[index], levels[index - width]);
    }
  }
}

}  // namespace

CellLandmarks::CellLandmarks(Graph& graph, int count, Budget& budget)
    : unit_(graph.terrain().summary->typical() / typical), per_cost_((1 - 0x1p-30) / unit_), levels_(count) {
  const Terrain backward = graph.terrain().reversed();
  budget.begin_stage(1);
  find_mainland(graph, backward, budget);
  std::array<CellIndex, most> landmarks{};
  for (int i = 0; i < count; ++i) {
    const auto on_mainland = [&](Cell cell) { return levels_[0][backward.index_of(cell)] < no_level; };
    landmarks[i] =
        backward.index_of(nearest_cell(backward, rim_point(i, {graph.width(), graph.height()}), on_mainland));
  }
  for (int i = 0; i < count; ++i) {
    spread(backward, landmarks[i], levels_[i], budget);
    level_walls(graph, levels_[i]);
    budget.advance((i + 1.0) / count);
  }
}

/// Leaves a level in `levels_[0]` for the cells of the largest part that a few tries find.
void CellLandmarks::find_mainland(const Graph& graph, const Terrain& backward, Budget& budget) {
  const auto is_open = [&](Cell cell) { return graph.floor().is_open(cell); };
  std::size_t largest = 0;
  CellIndex seed = 0;
  for (const Cell sixths : {Cell{3, 3}, {1, 1}, {5, 5}, {1, 5}, {5, 1}, {2, 3}, {4, 3}, {3, 1}, {3, 5}}) {
    const Cell point{graph.width() / 6 * sixths.x, graph.height() / 6 * sixths.y};
    const CellIndex trial = backward.index_of(nearest_cell(backward, point, is_open));
    if (largest > 0 && levels_[0][trial] < no_level) continue;
    const std::size_t size = spread(backward, trial, levels_[0], budget);
    if (size > backward.cells() / 4) return;
    if (size > largest) seed = trial;
    largest = std::max(largest, size);
  }
  spread(backward, seed, levels_[0], budget);
}

/// Dijkstra's search. Returns the number of cells reached.
std::size_t CellLandmarks::spread(const Terrain& backward, CellIndex landmark,
                                  std::vector<std::int32_t>& levels, Budget& budget) const {
  levels.assign(backward.cells(), no_level);
  levels[landmark] = 0;
  BucketQueue queue;
  queue.restart(typical);
  queue.push(0, 0, landmark);
  std::size_t reached = 1;
  std::size_t expanded = 0;
  for (BucketQueue::Item item; queue.pop(item);) {
    const std::int32_t here = levels[item.index];
    if (here != item.cost) continue;
    // Costs far below a bucket's width can make corrections outgrow the search itself.
    if (++expanded == 2 * reached + 1024) queue.be_exact();
    budget.work(work_per_cell);
    backward.for_each_move(item.index, [&](const Move& move) {
      const std::int32_t level = here + weight_of(move.cost);
      if (level >= levels[move.to]) return;
      reached += levels[move.to] == no_level ? 1 : 0;
      levels[move.to] = level;
      queue.push(level, level, move.to);
    });
  }
  return reached;
}

}  // namespace gridwalk::detail
