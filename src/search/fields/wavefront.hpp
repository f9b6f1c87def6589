#pragma once

#include "gridwalk/grid.hpp"
#include "search/fields/draft.hpp"

namespace gridwalk::detail {

/// Fills a fresh `draft` with steps by four moves. It suits maps with many walls, and many sources.
void spread_wavefront(const Grid& grid, FieldDraft& draft);

}  // namespace gridwalk::detail
