#pragma once

#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk {

/// Every solver gives the same route. `recursive` is a recursion that suits a maze of any size, and the last
/// three are the textbook methods, to learn from. `backtracking` throws `Error` past its limits of depth and
/// work.
enum class Solver { fast, recursive, backtracking, breadth_first, a_star };

/// The shortest route from `start` to the nearest exit, both ends included.
/// Ties go north, south, west, east, in that order. Throws `Error` for an end that is not open.
[[nodiscard]] std::optional<Route> escape(const Grid& floor, Cell start, std::span<const Cell> exits,
                                          Solver solver = Solver::fast);

}  // namespace gridwalk
