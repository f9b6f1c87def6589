#pragma once

#include <optional>

#include "flags/flags.hpp"
#include "gridwalk/map.hpp"
#include "gridwalk/router.hpp"

namespace gridwalk::cli {

/// The flags for movement rules, which `route` and `field` share.
class RuleFlags {
 public:
  /// `--moves`, `--cut-corners` and `--radius`.
  void declare(Flags& flags);
  /// The rules that choose a route to a goal: `--nearest`, `--fewest-turns` and `--smooth`.
  void declare_for_routes(Flags& flags);

  /// The map's own rules, as the flags change them. `cell_side` is in the unit of `--radius`.
  /// Throws for rules that do not go together, and warns of one that can have no effect.
  [[nodiscard]] Rules rules_for(const Map& map, double cell_side) const;

 private:
  Rules rules_;
  std::optional<Moves> moves_;
};

/// A router that borrows the map's grid, and its costs if it has any.
[[nodiscard]] Router router_for(const Map& map, const Rules& rules);

}  // namespace gridwalk::cli
