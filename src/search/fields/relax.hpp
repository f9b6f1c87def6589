#pragma once

// The inner loop of a field with costs: a cell offers each neighbour a way through itself.

#include <cstdint>
#include <span>

#include "core/machine/compiler.hpp"
#include "search/fields/draft.hpp"
#include "search/fields/round_queue.hpp"

namespace gridwalk::detail {

/// What offers work on.
struct Relaxation {
  enum class Gain { none, rounding, way };

  /// Offers `next` the way through `from` that costs `cost` in all. It takes one that is cheaper, or as cheap
  /// but for rounding and shorter. Its step is for the caller to write.
  [[nodiscard]] GRIDWALK_INLINE Gain offer(SpreadCell from, CellIndex next, double cost) const {
    if (cost > limit) return Gain::none;
    double& value = values[next];
    const double slack = slack_at(from.value);
    if (FieldDraft::improves(cost + slack, value)) [[likely]] {
      value = cost;
      if (hops != nullptr) hops[next] = from.steps;
      return Gain::way;
    }
    if (hops != nullptr && from.steps < hops[next] && cost - slack <= value) {
      if (cost < value) value = cost;
      hops[next] = from.steps;
      return Gain::way;
    }
    if (cost >= value || !keeps_roundings) return Gain::none;
    value = cost;
    return Gain::rounding;
  }

  [[nodiscard]] SpreadCell cell_at(CellIndex index) const {
    return {values[index], index, hops != nullptr ? hops[index] + 1 : 0};
  }

  /// Writes for each cell a set of its ways that holds all those whose offers would gain.
  void find_hopeful_ways(std::span<const SpreadCell> batch, std::uint8_t* ways) const;

  Terrain terrain;
  CostSummary::Slack slack_at;
  double* values = nullptr;
  /// Null if the field has none.
  std::uint32_t* hops = nullptr;
  double limit = 0;
  /// Whether a value is lowered even by rounding alone, to be the least sum of all, as a route's cost is.
  bool keeps_roundings = false;
};

}  // namespace gridwalk::detail
