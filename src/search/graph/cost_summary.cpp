#include "search/graph/cost_summary.hpp"

#include <array>
#include <limits>

namespace gridwalk::detail {

void CostSummary::catch_up(const Floor& floor, const Costs& costs) {
  const History& cost_history = CostValues::history(costs);
  const auto note_cell = [&](Cell cell) {
    --edits_left_;
    if (floor.is_open(cell)) note(costs.at(cell));
  };
  const bool followed = floor.history().replay(floor_seen_, [&](Cell cell) {
    note_cell(floor.from_grid(cell));
  }) && cost_history.replay(costs_seen_, note_cell);
  if (!followed || edits_left_ < 0) survey(floor, costs);
  floor_seen_ = floor.history().revision();
  costs_seen_ = cost_history.revision();
}

void CostSummary::survey(const Floor& floor, const Costs& costs) {
  const std::span<const double> values = CostValues::values(costs);
  least_ = least_paid_ = std::numeric_limits<double>::max();
  edits_left_ = 64 + static_cast<std::int64_t>(values.size() / 64);

  std::array<double, 1024> sample{};
  std::size_t sampled = 0;
  const std::size_t spacing = values.size() / sample.size() + 1;
  std::size_t skip = 0;
  const double* cost = values.data();
  for (int y = 0; y < costs.height(); ++y) {
    for (int x = 0; x < costs.width(); ++x, ++cost) {
      if (!floor.grid().is_open(floor.on_grid({x, y}))) continue;
      note(*cost);
      if (*cost == 0 || skip-- > 0) continue;
      sample[sampled++] = *cost;
      skip = spacing - 1;
    }
  }
  std::nth_element(sample.begin(), sample.begin() + sampled / 4, sample.begin() + sampled);
  typical_ = sampled > 0 ? sample[sampled / 4] : 1;
}

void CostSummary::note(double cost) {
  least_ = std::min(least_, cost);
  if (cost > 0) least_paid_ = std::min(least_paid_, cost);
}

}  // namespace gridwalk::detail
