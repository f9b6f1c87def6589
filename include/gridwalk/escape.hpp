#pragma once

#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk {

/// Both solvers give the same route. The recursive one is for teaching.
enum class Solver { fast, recursive };

/// The shortest route from `start` to the nearest exit, both ends included.
/// Ties go north, south, west, east, in that order. Throws `Error` for an end that is not open.
[[nodiscard]] std::optional<Route> escape(const Grid& floor, Cell start, std::span<const Cell> exits,
                                          Solver solver = Solver::fast);

}  // namespace gridwalk
