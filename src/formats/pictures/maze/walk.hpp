#pragma once

#include <vector>

#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// The cells of a shortest walk over `floor` from `start` to the nearest of `goals`, goal first. Empty if
/// there is none. Readers sit below the searches, so they have this plain one.
[[nodiscard]] std::vector<Cell> shortest_walk(const Grid& floor, Cell start, const std::vector<Cell>& goals);

}  // namespace gridwalk::detail
