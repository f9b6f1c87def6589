#pragma once

#include <optional>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk {

/// The shortest walk from `children`, over the open cells of `crumbs`, to a cell beside `house`. A diagonal
/// does not count, and neither end need be a crumb. Ties go north, south, west, east, in that order.
/// Throws `Error` for an end that is off the grid, or for both on one cell.
[[nodiscard]] std::optional<Route> trail(const Grid& crumbs, Cell children, Cell house);

}  // namespace gridwalk
