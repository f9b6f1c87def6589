#pragma once

#include <functional>

#include "gridwalk/grid.hpp"
#include "search/graph/tiling.hpp"

namespace gridwalk::detail {

/// Calls `visit(cell, square)` with the square of the exact distance from a cell of `grid` to the nearest
/// blocked one, wherever that is at most `most_square`. `tiling` says where cells lie, and may be a cell
/// smaller than the grid. O(cells) time, and memory for one row or column.
void for_each_wall_distance(const Grid& grid, const Tiling& tiling, double most_square,
                            const std::function<void(Cell, double)>& visit);

}  // namespace gridwalk::detail
