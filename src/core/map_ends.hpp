#pragma once

#include "gridwalk/error.hpp"
#include "gridwalk/map.hpp"

namespace gridwalk::detail {

/// Where a cell of a map is in its grid, which with thin walls has a cell for each wall and door too.
[[nodiscard]] constexpr Cell in_grid(bool thin_walls, Cell cell) {
  return thin_walls ? Cell{2 * cell.x + 1, 2 * cell.y + 1} : cell;
}
[[nodiscard]] inline Cell in_grid(const Map& map, Cell cell) { return in_grid(map.rules.thin_walls, cell); }

/// Throws unless the map has a start and an exit, and all its ends are open cells.
void check_ends(const Map& map, const Place& place = {});

}  // namespace gridwalk::detail
