#include "flags/rule_flags.hpp"

#include <limits>
#include <optional>

namespace gridwalk::cli {

void declare_rules(Flags& flags, jobs::RuleChoices& choices) {
  Rules& rules = choices.rules;
  flags.choice<std::optional<Moves>, Moves>(
      "--moves", "8 adds diagonals, of length √2. The default is 4, or 8 on Moving AI and ROS maps.",
      choices.moves, {{"4", Moves::four}, {"8", Moves::eight}});
  flags.choice("--cut-corners", "How many walls a diagonal may brush past. The default is none.",
               rules.cut_corners, {jobs::cut_corners_names.begin(), jobs::cut_corners_names.end()});
  flags.add("--diagonal", "X", "The length of a diagonal, from 1 to 2.",
            [&rules](const std::string& word) { rules.diagonal = parse_number(word, 1, 2); });
  flags.choice("--hex",
               "Cells are hexagons. With r the odd or even rows sit half a cell to the right, and with q "
               "those columns sit half a cell lower.",
               rules.hex, {jobs::hex_names.begin(), jobs::hex_names.end()});
  flags.toggle("--wrap", "Opposite edges of the map join.", rules.wrap);
  flags.amount("--radius", "R", "Use only cells more than R from every wall and from beyond the edge.",
               rules.radius);
  flags.add("--footprint", "N", "The walker is N by N cells, and stands at its top left.",
            [&rules](const std::string& word) {
              rules.footprint = static_cast<int>(parse_integer(word, 1, std::numeric_limits<int>::max()));
            });
  flags.toggle("--mean-costs", "A step pays the mean of its two cells' costs, so both ways cost the same.",
               rules.mean_costs);
  flags.amount("--turn-cost", "X", "A cost added at each change of direction.", rules.turn_cost);
}

void declare_route_rules(Flags& flags, Rules& rules) {
  flags.amount("--within", "R", "Any cell at most R from a goal in a straight line will do.", rules.within);
  declare_limit(flags, "A dearer route is no route, and the search stops there.", rules.limit);
  flags.toggle("--nearest", "If the goal cannot be reached, go to the reachable cell closest to it.",
               rules.nearest);
  flags.toggle("--fewest-turns", "Among the cheapest routes, take one with the fewest turns.",
               rules.fewest_turns);
  flags.toggle("--smooth", "Pull the route taut, into straight segments that touch no wall.", rules.smooth);
}

void declare_limit(Flags& flags, const std::string& help, double& limit) {
  flags.add("--limit", "COST", help, [&limit](const std::string& word) {
    limit = parse_number(word, 0, std::numeric_limits<double>::infinity());
  });
}

}  // namespace gridwalk::cli
