#pragma once

// Moving AI's water can be crossed from water, and left, but not entered from land.

#include <span>
#include <vector>

#include "gridwalk/map.hpp"

namespace gridwalk::detail {

/// Does nothing unless one of `starts` is on the map's water. Then it opens the water in `map.grid`, and
/// gives the moves that a router must forbid for it to stay a wall to anyone on land. Throws for hexes.
[[nodiscard]] std::vector<Link> open_water(Map& map, std::span<const Cell> starts, const Rules& rules);

}  // namespace gridwalk::detail
