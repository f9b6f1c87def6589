#pragma once

#include <span>

#include "gridwalk/grid.hpp"
#include "search/fields/draft.hpp"

namespace gridwalk::detail {

/// Fills a fresh `draft` with steps by four moves, up to `limit`, at the same pace on any map.
void spread_wavefront(const Grid& grid, std::span<const Cell> from, double limit, FieldDraft& draft);

}  // namespace gridwalk::detail
