#pragma once

// Straight lines between the centres of cells. On a map that wraps, a line goes the shorter way round.

#include <limits>

#include "search/graph/graph.hpp"

namespace gridwalk::detail {

/// Whether the line touches no blocked cell, even at a corner. `from` is open.
[[nodiscard]] bool in_sight(const Floor& floor, Cell from, Cell to);

/// Whether the line is in sight, and passes from cell to cell by no forbidden move.
[[nodiscard]] bool is_walkable(const Graph& graph, Cell from, Cell to);

/// The line's length within each cell times that cell's cost, walls aside. Along the border of two hexagons
/// it pays their mean. It may give up with infinity once it is sure to pass `most`, and does if the line
/// leaves the map.
[[nodiscard]] double segment_cost(Graph& graph, Cell from, Cell to,
                                  double most = std::numeric_limits<double>::infinity());

}  // namespace gridwalk::detail
