#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/regions/regions.hpp"

namespace gridwalk::detail {

/// Sets `closest` to all the open cells of the regions `within`, which are sorted, that are closest to any of
/// `goals` in a straight line. O(distance² / 64) a goal.
void find_closest(const Floor& floor, const Regions& regions, std::span<const Regions::Id> within,
                  std::span<const Cell> goals, std::vector<Cell>& closest);

/// The same among all open cells.
void find_closest(const Floor& floor, std::span<const Cell> goals, std::vector<Cell>& closest);

/// The open cell that is closest to `cell`, which may be off the map, and the first row by row of several.
[[nodiscard]] std::optional<Cell> closest_open(const Floor& floor, Cell cell);

}  // namespace gridwalk::detail
