#include "jobs/routing/route.hpp"

#include <cmath>
#include <utility>

#include "formats/results/world_writer.hpp"

namespace gridwalk::jobs {
namespace {

/// `3,4`, or `any of the 2 goals`.
std::string name_ends(const std::vector<Cell>& ends, const char* noun, const std::optional<World>& world) {
  if (ends.size() > 1) return concat("any of the ", counted(std::ssize(ends), noun));
  return world ? detail::point_text(world->to_point(ends.front())) : concat(ends.front());
}

}  // namespace

Answer route(const RouteRequest& request, Listener& listener) {
  const bool needs_ends = request.from.empty() && request.to.empty();
  RoutedMap map = read_routed_map(request.map, {request.from, request.to, needs_ends}, listener);
  std::vector<Cell> starts = map.starts(request.from);
  std::vector<Cell> goals = map.goals(request.to);
  std::optional<Route> found = map.router.find(starts, goals);

  const double limit = request.map.rules.rules.limit;
  const std::string no_route = concat("no route from ", name_ends(starts, "start", map.world), " to ",
                                      name_ends(goals, "goal", map.world),
                                      std::isinf(limit) ? "" : " that costs at most " + rounded(limit));
  if (!found) {
    const Message raise =
        std::isinf(limit) ? Message(" To") : concat(" Raise ", Hint::name("limit"), ", or to");
    return no_answer(
        concat(no_route, '.', raise, " go as close as possible, add ", Hint::toggle("nearest"), '.'));
  }
  if (!found->reached()) {
    listener.note(concat(no_route, ", so this one stops at the nearest cell, ",
                         name_ends({found->back()}, "", map.world), '.'));
  }
  return route_answer(map, std::move(*found), std::move(starts), std::move(goals), listener);
}

Answer route_answer(const RuledMap& map, Route route, std::vector<Cell> starts, std::vector<Cell> goals,
                    Listener& listener) {
  Answer answer = answer_on(map.document, std::move(route), listener);
  const std::shared_ptr<const Route> kept = answer.route;
  if (map.world) {
    const World world = *map.world;
    answer.text = [kept, world](Sink& sink) { detail::write_route_summary(*kept, world, sink); };
    answer.csv = [kept, world](Sink& sink) { detail::write_route_csv(*kept, world, sink); };
    answer.json = [kept, world](Sink& sink) { detail::write_route_json(*kept, world, sink); };
  }
  answer.scene = [map, kept, from = std::move(starts), to = std::move(goals)] {
    Scene scene = map.scene(from, to);
    scene.route = kept.get();
    return keep(std::move(scene), map.document, kept);
  };
  return answer;
}

}  // namespace gridwalk::jobs
