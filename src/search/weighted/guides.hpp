#pragma once

// What leads `CostSearch` to its goals. A guide has `estimate`, which never exceeds the cost from a cell to
// the nearest goal, `is_goal`, and the width of the queue's buckets, in typical costs.

#include <algorithm>
#include <cstdlib>

#include "search/graph/engine.hpp"
#include "search/graph/estimate.hpp"
#include "search/weighted/cell_set.hpp"

namespace gridwalk::detail {

struct NoGoal {
  static constexpr double bucket_width = 1;

  [[nodiscard]] static double estimate(Cell /*cell*/, bool /*diagonals*/) { return 0; }
  [[nodiscard]] static bool is_goal(CellIndex /*index*/) { return false; }
};

/// An `Estimate` that is direct, among squares with no crossings: the commonest case, with no branches.
struct OneGoal {
  static constexpr double bucket_width = 0.25;

  Cell goal;
  CellIndex index = 0;
  double rate = 0;
  /// What a diagonal is longer by.
  double detour = 0;
  double discount = 0;

  [[nodiscard]] double estimate(Cell cell, bool diagonals) const {
    const int dx = std::abs(cell.x - goal.x);
    const int dy = std::abs(cell.y - goal.y);
    return rate * (diagonals ? std::max(dx, dy) + detour * std::min(dx, dy) : dx + dy) - discount;
  }
  [[nodiscard]] bool is_goal(CellIndex other) const { return other == index; }
};

struct AnyGoals {
  static constexpr double bucket_width = OneGoal::bucket_width;

  const Estimate* bound = nullptr;
  const CellSet* goals = nullptr;

  [[nodiscard]] double estimate(Cell cell, bool /*diagonals*/) const { return (*bound)(cell); }
  [[nodiscard]] bool is_goal(CellIndex index) const { return goals->contains(index); }
};

struct ByLandmarks {
  static constexpr double bucket_width = OneGoal::bucket_width;

  LandmarkBound bound;
  CellIndex width = 0;
  CellIndex index = 0;

  [[nodiscard]] double estimate(Cell cell, bool /*diagonals*/) const {
    return bound(static_cast<CellIndex>(cell.y) * width + cell.x);
  }
  [[nodiscard]] bool is_goal(CellIndex other) const { return other == index; }
};

}  // namespace gridwalk::detail
