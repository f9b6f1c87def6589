#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "core/compiler.hpp"
#include "search/graph/cost_summary.hpp"
#include "search/graph/move_set.hpp"

namespace gridwalk::detail {

/// A cell's place in a row-by-row array.
using CellIndex = std::uint32_t;

/// A floor and its costs as a graph, for the length of one query. It borrows what it points to.
struct Terrain {
  int width = 0;
  int height = 0;
  bool diagonals = false;
  /// The legal moves from each cell.
  const std::uint8_t* ways = nullptr;
  /// Null when every cell costs 1.
  const double* costs = nullptr;
  const CostSummary* summary = nullptr;

  [[nodiscard]] std::size_t cells() const { return static_cast<std::size_t>(width) * height; }
  [[nodiscard]] CellIndex index_of(Cell cell) const {
    return static_cast<CellIndex>(cell.y) * width + cell.x;
  }
  [[nodiscard]] Cell cell_at(CellIndex index) const {
    const auto side = static_cast<CellIndex>(width);
    return {static_cast<int>(index % side), static_cast<int>(index / side)};
  }
  [[nodiscard]] std::ptrdiff_t offset(int way) const {
    return std::ptrdiff_t{width} * compass[way].y + compass[way].x;
  }
  [[nodiscard]] CellIndex neighbour(CellIndex index, int way) const {
    return static_cast<CellIndex>(index + offset(way));
  }
  [[nodiscard]] double cost(std::size_t index) const { return costs != nullptr ? costs[index] : 1; }

  /// Fetches into the cache the row of `array` that a cell reached by `way` is likely to need next.
  template <class Item>
  void prefetch_beyond(const Item* array, CellIndex index, int way) const {
    const std::size_t beyond = index + std::ptrdiff_t{width} * compass[way].y;
    prefetch(array + (beyond < cells() ? beyond : index));
  }

  /// The legal moves from `index` for which `test(neighbour, way)` holds. Branches on such tests are hard to
  /// predict, so away from the top and bottom rows it tests all `Ways` neighbours, legal or not, without any.
  template <int Ways, class Test>
  [[nodiscard]] GRIDWALK_INLINE unsigned select(CellIndex index, Test test) const {
    unsigned chosen = 0;
    if (index > static_cast<CellIndex>(width) && std::size_t{index} + width + 1 < cells()) [[likely]] {
      GRIDWALK_UNROLL
      for (int way = Ways - 1; way >= 0; --way) chosen += chosen + unsigned{test(index + offset(way), way)};
      return chosen & ways[index];
    }
    for (unsigned legal = ways[index]; legal != 0;) {
      const int way = take_way(legal);
      chosen |= unsigned{test(index + offset(way), way)} << way;
    }
    return chosen;
  }

  /// Calls `work` with the number of moves as a compile-time constant.
  template <class Work>
  auto with_ways(Work work) const {
    return diagonals ? work(std::integral_constant<int, 8>{}) : work(std::integral_constant<int, 4>{});
  }
};

}  // namespace gridwalk::detail
