#pragma once

#include <optional>
#include <string>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk::detail {

/// What is wrong with `route` as a walk from `from` to `to` over cells that cost 1, cutting no corners, if
/// anything is. It checks every step and the stated cost, and shares no code with any search.
[[nodiscard]] std::optional<std::string> fault_in(const Route& route, const Grid& grid, Moves moves,
                                                  Cell from, Cell to);

}  // namespace gridwalk::detail
