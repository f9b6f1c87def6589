#pragma once

#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"
#include "search/exploration.hpp"

namespace gridwalk::detail::maze {

/// Each cell's distance from the nearest source, as far out as `goal`, or everywhere if there is none.
[[nodiscard]] Exploration measure_distances(const Grid& floor, std::span<const Cell> sources,
                                            std::optional<Cell> goal);

/// `escape` by recursion, in O(cells) time, four bytes a cell and O(log cells) stack.
[[nodiscard]] std::optional<Route> escape_recursively(const Grid& floor, Cell start,
                                                      std::span<const Cell> exits);

}  // namespace gridwalk::detail::maze
