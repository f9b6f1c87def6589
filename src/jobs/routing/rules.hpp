#pragma once

#include <array>
#include <optional>
#include <utility>

#include "gridwalk/map.hpp"
#include "gridwalk/router.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::jobs {

inline constexpr auto cut_corners_names = std::to_array<std::pair<const char*, CutCorners>>(
    {{"none", CutCorners::none}, {"one", CutCorners::one}, {"both", CutCorners::both}});

inline constexpr auto hex_names = std::to_array<std::pair<const char*, Hex>>(
    {{"odd-r", Hex::odd_r}, {"even-r", Hex::even_r}, {"odd-q", Hex::odd_q}, {"even-q", Hex::even_q}});

/// The movement rules that a user asks for.
struct RuleChoices {
  /// All but `moves`, and `thin_walls`, which is the map's own.
  Rules rules = {};
  /// The default is the map's own.
  std::optional<Moves> moves = {};
};

/// The map's own rules, as `choices` change them. `cell_side` is in the unit of their lengths and costs.
/// A router refuses those that do not go together.
[[nodiscard]] Rules rules_for(const Map& map, const RuleChoices& choices, double cell_side = 1);

/// A router that borrows `map`. Tells `listener` of any rule that can have no effect there.
[[nodiscard]] Router router_for(const Map& map, const Rules& rules, Listener& listener);

}  // namespace gridwalk::jobs
