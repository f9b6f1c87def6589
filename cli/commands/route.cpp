#include <optional>
#include <utility>

#include "commands/command.hpp"
#include "commands/route_queries.hpp"
#include "core/message.hpp"
#include "flags/end_flags.hpp"
#include "flags/map_flags.hpp"
#include "flags/rule_flags.hpp"
#include "formats/results/world_writer.hpp"
#include "output/console.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;

/// `3,4`, or `any of the 2 goals`.
std::string name_of(const std::vector<Cell>& ends, const char* noun, const std::optional<World>& world) {
  if (ends.size() > 1) return concat("any of the ", detail::counted(std::ssize(ends), noun));
  return world ? detail::point_text(world->to_point(ends.front())) : concat(ends.front());
}

Writers in_metres(const Route& route, const World& world) {
  return {.text = [&](detail::Sink& sink) { detail::write_route_summary(route, world, sink); },
          .csv = [&](detail::Sink& sink) { detail::write_route_csv(route, world, sink); },
          .json = [&](detail::Sink& sink) { detail::write_route_json(route, world, sink); }};
}

class RouteCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("MAP", "",
               "A text map, a picture, a Moving AI map or ROS YAML. The default is standard input.", path_);
    ends_.declare_starts(flags, "A start. The default is the one that the map shows.");
    ends_.declare_goals(flags);
    rule_flags_.declare(flags);
    rule_flags_.declare_for_routes(flags);
    map_flags_.declare_costs(flags);
    ends_.declare_world(flags);
    map_flags_.declare(flags);
    queries_.declare(flags);
    destination_.declare(flags);
  }

  int run() override {
    check_flags();
    detail::Request request = ends_.request();
    request.needs_ends = !ends_.any_given() && !queries_.wanted();
    const detail::Document document = map_flags_.read(path_, request);
    const std::optional<World> world = ends_.world(document.map);
    const Rules rules = rule_flags_.rules_for(document.map, world ? world->resolution : 1);
    if (!queries_.wanted()) return answer(document, rules, world);
    Router router = router_for(document.map, rules);
    return queries_.run(router, world, destination_);
  }

 private:
  void check_flags() const {
    static_cast<void>(destination_.format());
    queries_.check(destination_);
    if (queries_.wanted() && ends_.any_given()) {
      throw Error("--queries takes the place of --from and --to. Keep one or the other.");
    }
    if (queries_.reads_standard_input() && (path_.empty() || path_ == "-")) {
      throw Error("the map and the queries cannot both come from standard input. Name a file for one.");
    }
  }

  int answer(const detail::Document& document, const Rules& rules, const std::optional<World>& world) {
    detail::Scene scene = scene_of(document);
    scene.starts = ends_.starts(document.map, rules);
    scene.exits = ends_.goals(document.map, rules);
    const std::optional<Route> route = router_for(document.map, rules).find(scene.starts, scene.exits);
    const std::string no_route = concat("no route from ", name_of(scene.starts, "start", world), " to ",
                                        name_of(scene.exits, "goal", world));
    if (!route)
      return show_no_answer(destination_, no_route + ". To go as close as possible, add --nearest.");
    if (!route->reached()) {
      tell(concat(no_route, ", so this one stops at the nearest cell, ", name_of({route->back()}, "", world),
                  '.'));
    }
    scene.route = &*route;
    return show_route(destination_, document, std::move(scene), world ? in_metres(*route, *world) : Writers{},
                      Line::exact);
  }

  std::string path_;
  EndFlags ends_;
  RuleFlags rule_flags_;
  MapFlags map_flags_;
  RouteQueries queries_;
  Destination destination_;
};

const Registration registration{{
    .name = "route",
    .summary = "Find the cheapest route between cells of a map, under chosen movement rules.",
    .examples =
        "gridwalk route examples/maps/arena.map --from 1,3 --to 40,22\n"
        "gridwalk route examples/maps/marsh.txt --from 0,2 --to 11,4 --moves 8 --cost '~=5' --format json\n"
        "gridwalk route examples/maps/office.yaml --world --from -1.5,-0.5 --to 1.5,-0.5 --radius 0.3 "
        "--smooth -o route.png\n"
        "gridwalk route examples/maps/arena.map --queries trips.csv --prepare --format csv",
    .make = make_command<RouteCommand>,
}};

}  // namespace
}  // namespace gridwalk::cli
