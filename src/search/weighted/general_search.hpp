#pragma once

#include <optional>
#include <span>

#include "gridwalk/field.hpp"
#include "search/graph/move_table.hpp"
#include "search/weighted/cost_search.hpp"
#include "search/weighted/fewest_steps.hpp"
#include "search/weighted/fewest_turns.hpp"

namespace gridwalk::detail {

/// Routes and fields under any moves, corners, costs and walls, between any number of open cells.
class GeneralSearch {
 public:
  /// Borrows `floor` and `costs`, which may be null. Both must keep their size.
  GeneralSearch(const Floor& floor, const Costs* costs);

  [[nodiscard]] std::optional<Route> find(std::span<const Cell> from, std::span<const Cell> to);
  [[nodiscard]] std::optional<double> cost(Cell from, Cell to);
  [[nodiscard]] Field field(std::span<const Cell> from, double limit);

 private:
  /// The floor and costs as they are now.
  [[nodiscard]] Terrain survey();

  const Floor& floor_;
  const Costs* costs_;
  MoveTable moves_;
  CostSummary summary_;
  // Each is made when first needed.
  std::optional<CostSearch> search_;
  std::optional<FewestSteps> fewest_steps_;
  std::optional<FewestTurns> fewest_turns_;
};

}  // namespace gridwalk::detail
