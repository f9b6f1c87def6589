#pragma once

// The inner loop of a field with costs: a cell offers each neighbour a way through itself.

#include <cstdint>
#include <span>

#include "search/fields/draft.hpp"
#include "search/fields/round_queue.hpp"

namespace gridwalk::detail {

/// What offers work on.
struct Relaxation {
  /// The ways by which a cell's neighbours gained a way, and those by which they gained by rounding.
  struct Gains {
    std::uint8_t ways = 0;
    std::uint8_t roundings = 0;
  };

  enum class Gain { none, rounding, way };

  /// Offers `next` a way at `cost`, of `steps` moves. It takes one that is cheaper, or as cheap but for
  /// `slack` and shorter. Its step is for the caller to write.
  [[nodiscard]] Gain offer(CellIndex next, double cost, double slack, std::uint32_t steps) const {
    if (cost > limit) return Gain::none;
    double& value = values[next];
    const bool lower = FieldDraft::improves(cost, value);
    if (FieldDraft::improves(cost + slack, value) ||
        (hops != nullptr && steps < hops[next] && cost - slack <= value)) {
      if (lower) value = cost;
      if (hops != nullptr) hops[next] = steps;
      return Gain::way;
    }
    if (!lower || !keeps_roundings) return Gain::none;
    value = cost;
    return Gain::rounding;
  }

  [[nodiscard]] SpreadCell cell_at(CellIndex index) const {
    return {values[index], index, hops != nullptr ? hops[index] + 1 : 0};
  }

  /// Makes the offers of each cell in turn, but for its crossings, and writes what each gained.
  void offer_all(std::span<const SpreadCell> batch, Gains* gains) const;

  Terrain terrain;
  double* values = nullptr;
  /// Null if the field has none.
  std::uint32_t* hops = nullptr;
  double limit = 0;
  /// Whether a value is lowered even by rounding alone, to be the least sum of all, as a route's cost is.
  bool keeps_roundings = false;
};

}  // namespace gridwalk::detail
