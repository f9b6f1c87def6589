#pragma once

#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk::detail::maze {

/// `escape` on the lattice that `find_lattice` found at `origin`, for exits that are all rooms or all doors.
/// The start is not an exit. O(cells) time.
[[nodiscard]] std::optional<Route> escape_by_rooms(const Grid& floor, Cell origin, Cell start,
                                                   std::span<const Cell> exits);

}  // namespace gridwalk::detail::maze
