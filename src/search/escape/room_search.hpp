#pragma once

#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"
#include "search/escape/lattice.hpp"

namespace gridwalk::detail::maze {

/// `escape` over at most 2³⁰ rooms, for exits that are all of one colour on a chessboard. The start is not an
/// exit. O(cells) time.
[[nodiscard]] std::optional<Route> escape_by_rooms(const Grid& floor, Lattice lattice, Cell start,
                                                   std::span<const Cell> exits);

}  // namespace gridwalk::detail::maze
