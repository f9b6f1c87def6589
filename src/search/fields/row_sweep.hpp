#pragma once

#include <cstdint>
#include <span>

#include "gridwalk/grid.hpp"
#include "search/fields/draft.hpp"

namespace gridwalk::detail {

/// Fills a fresh `draft` with steps by four moves, up to `limit`, a run of cells at a time. It suits open
/// ground. False, with the draft spoiled, if it gave up after writing `budget` cells.
[[nodiscard]] bool sweep_rows(const Grid& grid, std::span<const Cell> from, double limit, std::int64_t budget,
                              FieldDraft& draft);

}  // namespace gridwalk::detail
