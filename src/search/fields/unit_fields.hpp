#pragma once

// Fields at unit cost. Each fills a blank draft from the sources and limit in its record.

#include <cstdint>

#include "gridwalk/grid.hpp"
#include "search/fields/draft.hpp"

namespace gridwalk::detail {

inline constexpr std::int64_t most_step_field_cells = std::int64_t{1} << 26;

/// Four moves among solid walls, on up to `most_step_field_cells` cells.
void fill_steps(const Grid& grid, FieldDraft& draft);

/// Any moves of length 1 or √2, and no links.
void fill_lengths(const Terrain& terrain, FieldDraft& draft);

}  // namespace gridwalk::detail
