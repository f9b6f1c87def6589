#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "search/fields/draft.hpp"
#include "search/fields/round_queue.hpp"

namespace gridwalk::detail {

/// Dijkstra's search over a field's own values, for any moves and costs. Of ways that cost the same, within
/// rounding, it takes one with the fewest steps, so next steps make no circle where cells are free.
class CostSpread {
 public:
  /// Fills a blank draft that has hops. Throws `Error` if a cost is too large for a double.
  void fill(const Terrain& terrain, FieldDraft& draft);

  /// Lowers the values that the cells of `seeds` can, and so on from those. It leaves alone any that would
  /// change only by rounding. False, with the draft spoiled, if that takes more than `budget` cells.
  [[nodiscard]] bool resume(const Terrain& terrain, std::span<const CellIndex> seeds, std::size_t budget,
                            FieldDraft& draft);

 private:
  void restart(const Terrain& terrain);

  /// Made when first needed, as it is large.
  std::unique_ptr<RoundQueue> queue_;
};

}  // namespace gridwalk::detail
