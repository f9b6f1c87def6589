#pragma once

#include "gridwalk/map.hpp"
#include "search/exploration.hpp"

namespace gridwalk::detail {

/// The search that `escape(map, solver)` makes, in the cells of the map's grid.
[[nodiscard]] Exploration explore(const Map& map, Solver solver);

}  // namespace gridwalk::detail
