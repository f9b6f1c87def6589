#pragma once

// Landmarks (Goldberg and Harrelson) for every cell, at four bytes each.
//
// A cell's level is its distance to a landmark, with each move rounded down to a whole number. No move falls
// by more than it weighs, so the fall from a cell to a goal is a lower bound on the cost of going there.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "search/graph/graph.hpp"
#include "search/prepared/budget.hpp"

namespace gridwalk::detail {

/// Never changes once built, and keeps no reference to its graph.
class CellLandmarks {
 public:
  static constexpr int most = 16;
  /// What the typical cost weighs.
  static constexpr std::int32_t typical = 1 << 10;
  /// The level of a cell with no route to the landmark, or one too long to count.
  static constexpr std::int32_t no_level = (1 << 30) - 1;
  /// Counted steps for each cell of each landmark.
  static constexpr std::size_t work_per_cell = 40;

  /// Places `count` of them round the rim of the largest part of the map. Throws `Halt` if cancelled.
  CellLandmarks(Graph& graph, int count, Budget& budget);

  [[nodiscard]] int count() const { return static_cast<int>(levels_.size()); }
  [[nodiscard]] const std::int32_t* levels(int landmark) const { return levels_[landmark].data(); }

  /// The cost of a fall by one level, at least.
  [[nodiscard]] double unit() const { return unit_; }
  [[nodiscard]] std::int32_t weight_of(double cost) const {
    return static_cast<std::int32_t>(std::min<double>(cost * per_cost_, no_level));
  }

 private:
  std::size_t spread(const Terrain& backward, CellIndex landmark, std::vector<std::int32_t>& levels,
                     Budget& budget) const;
  void find_mainland(const Graph& graph, const Terrain& backward, Budget& budget);

  double unit_;
  double per_cost_;
  std::vector<std::vector<std::int32_t>> levels_;
};

}  // namespace gridwalk::detail
