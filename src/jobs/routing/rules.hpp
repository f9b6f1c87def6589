#pragma once

#include <optional>

#include "gridwalk/map.hpp"
#include "gridwalk/router.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::jobs {

/// The movement rules that a user asks for.
struct RuleChoices {
  /// All but `moves`, and `thin_walls`, which is the map's own.
  Rules rules = {};
  /// The default is the map's own.
  std::optional<Moves> moves = {};
};

/// The map's own rules, as `choices` change them. `cell_side` is in the unit of their lengths and costs.
/// Throws for rules that do not go together, and warns of one that can have no effect.
[[nodiscard]] Rules rules_for(const Map& map, const RuleChoices& choices, Listener& listener,
                              double cell_side = 1);

/// A router that borrows the map's grid, and its costs if it has any.
[[nodiscard]] Router router_for(const Map& map, const Rules& rules);

}  // namespace gridwalk::jobs
