#pragma once

#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"
#include "search/exploration.hpp"

namespace gridwalk::detail::maze {

/// `escape` on any grid, 64 cells at a time, for exits that are all of one colour on a chessboard.
/// It records its rounds in `log`, if given, unless that has earlier ones. O(cells) time.
[[nodiscard]] std::optional<Route> escape_by_detours(const Grid& floor, Cell start,
                                                     std::span<const Cell> exits, Exploration* log = nullptr);

}  // namespace gridwalk::detail::maze
