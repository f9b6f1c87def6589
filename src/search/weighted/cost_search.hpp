#pragma once

#include <optional>
#include <span>

#include "search/weighted/bucket_queue.hpp"
#include "search/weighted/cell_set.hpp"
#include "search/weighted/cost_labels.hpp"

namespace gridwalk::detail {

/// Throws `Error` if a sum of costs has overflowed.
void check_total(double cost);

/// A* for any terrain. It finds costs alone: routes are traced afterwards from the labels that it leaves,
/// which is where ties are settled.
class CostSearch {
 public:
  explicit CostSearch(std::size_t cells);

  /// The least cost from any of `from` to any of `to`. Every cell of every such route gets its exact label.
  [[nodiscard]] std::optional<double> reach(const Terrain& terrain, std::span<const Cell> from,
                                            std::span<const Cell> to);

  /// Labels every cell that costs at most `limit` to reach.
  void spread(const Terrain& terrain, std::span<const Cell> from, double limit);

  [[nodiscard]] CostLabels& labels() { return labels_; }
  [[nodiscard]] const CellSet& starts() const { return starts_; }
  /// After `reach`, the goals that are cheapest.
  [[nodiscard]] std::span<const CellIndex> best_goals() const { return best_goals_; }

 private:
  template <class Guide>
  void start(const Terrain& terrain, std::span<const Cell> from, const Guide& guide, double limit);
  template <int Ways, bool Weighted, class Guide>
  void run(Terrain terrain, Guide guide, double limit);

  CostLabels labels_;
  CellSet starts_;
  CellSet goals_;
  std::vector<CellIndex> best_goals_;
  BucketQueue queue_;
};

}  // namespace gridwalk::detail
