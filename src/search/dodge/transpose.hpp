#pragma once

// The parts of a dodging query, with columns and rows swapped.

#include <span>
#include <vector>

#include "gridwalk/clouds.hpp"
#include "gridwalk/route.hpp"
#include "gridwalk/timetable.hpp"

namespace gridwalk::detail {

[[nodiscard]] constexpr Cell transposed(Cell cell) { return {cell.y, cell.x}; }
[[nodiscard]] std::vector<Cell> transposed(std::span<const Cell> cells);
[[nodiscard]] Grid transposed(const Grid& grid);
[[nodiscard]] Clouds transposed(const Clouds& clouds);
[[nodiscard]] Timetable transposed(const Timetable& timetable);
/// For a walk of straight steps and waits.
[[nodiscard]] Route transposed(const Route& walk);

}  // namespace gridwalk::detail
