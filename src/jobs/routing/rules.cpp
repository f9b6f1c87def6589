#include "jobs/routing/rules.hpp"

#include <algorithm>
#include <limits>

namespace gridwalk::jobs {

Rules rules_for(const Map& map, const RuleChoices& choices, Listener& listener, double cell_side) {
  Rules rules = choices.rules;
  const Hint smooth = Hint::name("smooth");
  if (rules.smooth && rules.fewest_turns) {
    throw Error(concat(smooth, " does not go with ", Hint::name("fewest_turns"), ". Keep one."));
  }
  if (rules.smooth && map.costs) {
    throw Error(map.world ? concat(smooth,
                                   " does not go with costs, which a ROS map in scale or raw mode has. "
                                   "Leave it out, or use trinary mode.")
                          : concat(smooth, " does not go with costs (", Hint::name("cost"), " or ",
                                   Hint::name("weights"), "). Keep one."));
  }
  rules.moves = choices.moves.value_or(map.rules.moves);
  rules.radius = std::min(rules.radius / cell_side, std::numeric_limits<double>::max());
  rules.thin_walls = map.rules.thin_walls;
  if (rules.moves == Moves::four && rules.cut_corners != CutCorners::none) {
    listener.warning(concat(Hint::name("cut_corners"), " has no effect with four moves. Add ",
                            Hint::number("moves", 8), " for diagonals."));
  }
  return rules;
}

Router router_for(const Map& map, const Rules& rules) {
  return map.costs ? Router{map.grid, *map.costs, rules} : Router{map.grid, rules};
}

}  // namespace gridwalk::jobs
