#include "flags/rule_flags.hpp"

#include <optional>

namespace gridwalk::cli {

void declare_rules(Flags& flags, jobs::RuleChoices& choices) {
  Rules& rules = choices.rules;
  flags.choice<std::optional<Moves>, Moves>(
      "--moves", "8 adds diagonals, of length √2. The default is 4, or 8 on Moving AI and ROS maps.",
      choices.moves, {{"4", Moves::four}, {"8", Moves::eight}});
  flags.choice("--cut-corners", "How many walls a diagonal may brush past. The default is none.",
               rules.cut_corners,
               {{"none", CutCorners::none}, {"one", CutCorners::one}, {"both", CutCorners::both}});
  flags.amount("--radius", "R", "Use only cells more than R from every wall and from beyond the edge.",
               rules.radius);
}

void declare_route_rules(Flags& flags, Rules& rules) {
  flags.toggle("--nearest", "If the goal cannot be reached, go to the reachable cell closest to it.",
               rules.nearest);
  flags.toggle("--fewest-turns", "Among the cheapest routes, take one with the fewest turns.",
               rules.fewest_turns);
  flags.toggle("--smooth", "Pull the route taut, into straight segments that touch no wall.", rules.smooth);
}

}  // namespace gridwalk::cli
