#include <limits>
#include <optional>

#include "commands/command.hpp"
#include "flags/end_flags.hpp"
#include "flags/map_flags.hpp"
#include "flags/rule_flags.hpp"

namespace gridwalk::cli {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

const char* unit_of(const Map& map, const Rules& rules, bool in_metres) {
  if (map.costs) return "cost";
  if (in_metres) return "metres";
  return rules.moves == Moves::four ? "steps" : "distance";
}

class FieldCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("MAP", "",
               "A text map, a picture, a Moving AI map or ROS YAML. The default is standard input.", path_);
    ends_.declare_starts(flags, "A source. The default is the start that the map shows.");
    flags.add("--limit", "COST", "Give -1 for the cells that cost more than this to reach.",
              [this](const std::string& word) { limit_ = parse_number(word, 0, unlimited); });
    rule_flags_.declare(flags);
    map_flags_.declare_costs(flags);
    ends_.declare_world(flags);
    map_flags_.declare(flags);
    destination_.declare(flags);
  }

  int run() override {
    static_cast<void>(destination_.format());
    const detail::Document document = map_flags_.read(path_, ends_.request());
    const Map& map = document.map;
    const std::optional<World> world = ends_.world(map);
    const double cell_side = world ? world->resolution : 1;
    const Rules rules = rule_flags_.rules_for(map, cell_side);

    detail::Scene scene = scene_of(document);
    scene.kind = detail::Scene::Kind::field;
    scene.starts = ends_.starts(map, rules);
    scene.exits.clear();
    const Field field = router_for(map, rules).field(scene.starts, limit_ / cell_side);
    scene.value = [&field, cell_side](Cell cell) {
      const double value = field.at(cell);
      return value < 0 ? value : value * cell_side;
    };
    scene.unit = unit_of(map, rules, world.has_value());
    return show(destination_, scene, {});
  }

 private:
  std::string path_;
  double limit_ = unlimited;
  EndFlags ends_;
  RuleFlags rule_flags_;
  MapFlags map_flags_;
  Destination destination_;
};

const Registration registration{{
    .name = "field",
    .summary = "Give the cost from one or many sources to every cell of a map.",
    .examples =
        "gridwalk field examples/maps/arena.map --from 1,3 -o heat.png\n"
        "gridwalk field examples/maps/arena.map --from 1,3 --from 40,22 --limit 12 --format csv\n"
        "gridwalk field examples/maps/office.yaml --world --from -1.5,-0.5 --radius 0.3 --format json",
    .make = make_command<FieldCommand>,
}};

}  // namespace
}  // namespace gridwalk::cli
