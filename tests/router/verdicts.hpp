#pragma once

// Each of these says how an answer differs from the reference's, or nothing.

#include <optional>
#include <string>
#include <vector>

#include "reference.hpp"

namespace gridwalk::test {

[[nodiscard]] std::string fault_in_route(const Reference& reference, const Rules& rules,
                                         const std::optional<Route>& route, const std::vector<Cell>& from,
                                         const std::vector<Cell>& to);

[[nodiscard]] std::string fault_in_field(const Reference& reference, const Rules& rules, const Field& field,
                                         const std::vector<Cell>& from, double limit);

[[nodiscard]] std::string fault_in_reach(const Reference& reference, const std::vector<CellCost>& reached,
                                         Cell from, double budget);

}  // namespace gridwalk::test
