#pragma once

// Tables of numbers, as the Python side hands them over: two dimensions of bool or float64, with any strides.

#include "casts.hpp"
#include "gridwalk/map.hpp"

namespace gridwalk::python {

/// Open where the table is not 0, or with `inverted` where it is.
[[nodiscard]] Grid grid_of_table(const py::buffer& table, bool inverted = false);

/// The cost of each cell that is open in `floor`, which is the same size.
[[nodiscard]] Costs costs_of_table(const py::buffer& table, const Grid& floor);

/// Infinity is a wall, and all else is a cost.
[[nodiscard]] Map map_of_costs(const py::buffer& table);

/// Whether it holds more than two values, or infinity.
[[nodiscard]] bool looks_like_costs(const py::buffer& table);

}  // namespace gridwalk::python
