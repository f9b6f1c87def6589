#pragma once

#include <memory>
#include <optional>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk::detail {

/// Shortest routes between two cells when every cell costs 1, by jump points and dead-end filling. It borrows
/// the grid, reads it once when made, and catches up with edits at the next query. Both ends of a query must
/// be open cells.
class UnitSearch {
 public:
  [[nodiscard]] static bool supports(Moves moves, CutCorners corners);

  /// The moves and corners must be supported.
  UnitSearch(const Grid& grid, Moves moves, CutCorners corners);
  UnitSearch(UnitSearch&& other) noexcept;
  UnitSearch& operator=(UnitSearch&& other) noexcept;
  ~UnitSearch();

  [[nodiscard]] std::optional<Route> find(Cell from, Cell to);
  [[nodiscard]] std::optional<double> cost(Cell from, Cell to);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace gridwalk::detail
