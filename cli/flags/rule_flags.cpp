#include "flags/rule_flags.hpp"

#include <algorithm>
#include <limits>

#include "gridwalk/error.hpp"
#include "output/console.hpp"

namespace gridwalk::cli {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

}  // namespace

void RuleFlags::declare(Flags& flags) {
  flags.choice<std::optional<Moves>, Moves>(
      "--moves", "8 adds diagonals, of length √2. The default is 4, or 8 on Moving AI and ROS maps.", moves_,
      {{"4", Moves::four}, {"8", Moves::eight}});
  flags.choice("--cut-corners", "How many walls a diagonal may brush past. The default is none.",
               rules_.cut_corners,
               {{"none", CutCorners::none}, {"one", CutCorners::one}, {"both", CutCorners::both}});
  flags.add("--radius", "R", "Use only cells more than R from every wall and from beyond the edge.",
            [this](const std::string& word) { rules_.radius = parse_number(word, 0, largest); });
}

void RuleFlags::declare_for_routes(Flags& flags) {
  flags.toggle("--nearest", "If the goal cannot be reached, go to the reachable cell closest to it.",
               rules_.nearest);
  flags.toggle("--fewest-turns", "Among the cheapest routes, take one with the fewest turns.",
               rules_.fewest_turns);
  flags.toggle("--smooth", "Pull the route taut, into straight segments that touch no wall.", rules_.smooth);
}

Rules RuleFlags::rules_for(const Map& map, double cell_side) const {
  if (rules_.smooth && rules_.fewest_turns)
    throw Error("--smooth does not go with --fewest-turns. Keep one.");
  if (rules_.smooth && map.costs) {
    throw Error(map.world ? "--smooth does not go with costs, which a ROS map in scale or raw mode has. "
                            "Leave it out, or use trinary mode."
                          : "--smooth does not go with costs (--cost or --weights). Keep one.");
  }
  Rules rules = rules_;
  rules.moves = moves_.value_or(map.rules.moves);
  rules.radius = std::min(rules_.radius / cell_side, largest);
  rules.thin_walls = map.rules.thin_walls;
  if (rules.moves == Moves::four && rules.cut_corners != CutCorners::none) {
    warn("--cut-corners has no effect with four moves. Add --moves 8 for diagonals.");
  }
  return rules;
}

Router router_for(const Map& map, const Rules& rules) {
  return map.costs ? Router{map.grid, *map.costs, rules} : Router{map.grid, rules};
}

}  // namespace gridwalk::cli
