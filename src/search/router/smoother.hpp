#pragma once

#include <cstddef>
#include <vector>

#include "gridwalk/route.hpp"
#include "search/router/taut_line.hpp"

namespace gridwalk::detail {

/// Turns routes into straight segments, by pulling taut each stretch between links.
class Smoother {
 public:
  /// Borrows `graph`.
  explicit Smoother(Graph& graph);

  /// Never dearer than `route`.
  [[nodiscard]] Route smooth(Route route);

 private:
  /// Ends the stretch in `stretch_`, and gives its cost.
  double finish_stretch();
  void extend(Cell turn, bool over_edge);
  [[nodiscard]] double link_cost(Cell from, Cell to) const;

  Graph& graph_;
  TautLine line_;
  std::vector<Cell> stretch_;
  std::vector<Cell> waypoints_;
  /// The places in `waypoints_` of the cells that a link leads to.
  std::vector<std::size_t> link_ends_;
};

}  // namespace gridwalk::detail
