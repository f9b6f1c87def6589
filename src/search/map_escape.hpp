#pragma once

#include "gridwalk/map.hpp"
#include "search/exploration.hpp"
#include "search/solvers/solvers.hpp"

namespace gridwalk::detail {

/// The search that `escape(map, solver)` makes, in the cells of the map's grid, if `solver` is not a textbook
/// one.
[[nodiscard]] Exploration explore(const Map& map, Solver solver);

/// `escape(map, solver)` with its trace. Throws `Error` unless `solver` is a textbook one.
[[nodiscard]] TracedRoute trace_escape(const Map& map, Solver solver, Keep keep);

}  // namespace gridwalk::detail
