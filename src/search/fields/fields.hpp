#pragma once

// The ways to make a field. In each, the sources are open cells, and what costs more than `limit` is left
// out.

#include <cstdint>
#include <span>

#include "gridwalk/field.hpp"
#include "gridwalk/grid.hpp"
#include "search/weighted/cost_search.hpp"

namespace gridwalk::detail {

inline constexpr std::int64_t most_step_field_cells = std::int64_t{1} << 30;

/// Four moves among solid walls, at unit cost, on up to `most_step_field_cells` cells.
[[nodiscard]] Field step_field(const Grid& grid, std::span<const Cell> from, double limit);

/// Any moves at unit cost.
[[nodiscard]] Field length_field(const Terrain& terrain, std::span<const Cell> from, double limit);

/// Any moves and costs. Next steps take the fewest moves among the cheapest ways.
[[nodiscard]] Field cost_field(const Terrain& terrain, CostSearch& search, std::span<const Cell> from,
                               double limit);

}  // namespace gridwalk::detail
