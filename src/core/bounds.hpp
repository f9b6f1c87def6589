#pragma once

// The size limit, and the checks that a cell lies within a map.

#include <cstdint>
#include <string_view>

#include "gridwalk/error.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

inline constexpr std::int64_t max_cells = std::int64_t{1} << 31;
/// Leaves room to add a side to a coordinate in an `int`.
inline constexpr std::int64_t max_side = std::int64_t{1} << 30;

/// Throws if a map of this size is past the limit. Call it before allocating anything that size.
void check_size(std::int64_t width, std::int64_t height, const Place& place = {});

/// Throws unless `cell` is on a map of this size. `role` names it in the message: "the start".
void check_inside(Cell cell, int width, int height, std::string_view role = "the cell");

/// Throws unless `cell` is an open cell of `grid`.
void check_open(Cell cell, const Grid& grid, std::string_view role);

}  // namespace gridwalk::detail
