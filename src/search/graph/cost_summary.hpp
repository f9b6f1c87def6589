#pragma once

#include <algorithm>
#include <cstdint>

#include "gridwalk/costs.hpp"
#include "search/graph/floor.hpp"

namespace gridwalk::detail {

/// What a search needs to know of the costs of a floor's open cells. As made, it describes unit costs.
class CostSummary {
 public:
  /// No open cell costs less.
  [[nodiscard]] double least() const { return least_; }
  /// A low but common cost, above 0. It affects only speed.
  [[nodiscard]] double typical() const { return typical_; }

  /// How far two sums near `cost` may differ and still count as equal: more than their rounding, and far less
  /// than any step that is not free.
  [[nodiscard]] double slack(double cost) const { return std::min(cost * 0x1p-36, least_paid_ * 0x1p-20); }

  /// Follows the edits to both layers, in amortised O(1) each.
  void catch_up(const Floor& floor, const Costs& costs);

 private:
  void survey(const Floor& floor, const Costs& costs);
  void note(double cost);

  double least_ = 1;
  double least_paid_ = 1;
  double typical_ = 1;
  Revision floor_seen_;
  Revision costs_seen_;
  /// An edit can only lower the bounds, so after this many more they are found afresh.
  std::int64_t edits_left_ = 0;
};

}  // namespace gridwalk::detail
