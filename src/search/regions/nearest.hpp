#pragma once

#include <span>
#include <vector>

#include "search/regions/regions.hpp"

namespace gridwalk::detail {

/// Sets `closest` to all the open cells of the regions `within`, which are sorted, that are closest to any of
/// `goals` in a straight line. O(distance² / 64) a goal.
void find_closest(const Floor& floor, const Regions& regions, std::span<const Regions::Id> within,
                  std::span<const Cell> goals, std::vector<Cell>& closest);

}  // namespace gridwalk::detail
