#pragma once

#include <optional>

#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// If `mask` is many squares alike with thin lines between them, as on squared paper, then `mask` with those
/// lines filled in. `side` is its usual width.
[[nodiscard]] std::optional<Grid> without_ruling(const Grid& mask, int side);

}  // namespace gridwalk::detail
