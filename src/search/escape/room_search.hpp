#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"
#include "search/escape/lattice.hpp"

namespace gridwalk::detail::maze {

/// A lattice of pitch 2 never has more.
inline constexpr std::int64_t most_rooms = std::int64_t{1} << 30;

/// `escape` over at most `most_rooms` rooms, for exits that are all of one colour on a chessboard, unless
/// every cell is a room. The start is not an exit. O(cells) time.
[[nodiscard]] std::optional<Route> escape_by_rooms(const Grid& floor, Lattice lattice, Cell start,
                                                   std::span<const Cell> exits);

}  // namespace gridwalk::detail::maze
