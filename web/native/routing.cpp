// The jobs `route` and `field`, and reading a map. Each takes a whole map and keeps nothing.

#include <emscripten/bind.h>

#include <memory>
#include <utility>
#include <vector>

#include "answers.hpp"
#include "guard.hpp"
#include "jobs/routing/field.hpp"
#include "jobs/routing/links.hpp"
#include "jobs/routing/route.hpp"
#include "requests.hpp"

namespace gridwalk::web {
namespace {

val read_job(const val& given) {
  Remarks remarks;
  const jobs::Document document = document_of(Members(given), remarks);
  val result = remarks.result();
  result.set("map", to_js(document.map));
  return result;
}

jobs::RoutedMap routed_map_of(const Members& request, jobs::Listener& listener) {
  jobs::RuledMap map{.document = std::make_shared<const jobs::Document>(document_of(request, listener))};
  map.rules = jobs::rules_for(map.map(), rules_of(request.members("rules")));
  jobs::RoutedMap routed{map, jobs::router_for(map.map(), map.rules, listener)};
  for (const val& link : request.list("links")) {
    const double cost = Members(link).number("cost").value_or(Link{}.cost);
    jobs::add_link(routed.router, routed.links.emplace_back(cell_of(link["from"]), cell_of(link["to"]), cost));
  }
  return routed;
}

val route_job(const val& given) {
  const Members request(given);
  Remarks remarks;
  jobs::RoutedMap map = routed_map_of(request, remarks);
  const std::vector<Cell> starts = map.starts({});
  const std::vector<Cell> goals = map.goals({});
  std::optional<Route> found = map.router.find(starts, goals);
  if (found) return remarks.result(jobs::route_answer(map, *std::move(found), starts, goals, remarks), request);
  const std::string goal = goals.size() == 1 ? jobs::concat(goals.front()) : "any goal";
  return remarks.result(jobs::no_answer(jobs::concat("no route from ", starts.front(), " to ", goal, '.')),
                        request);
}

val field_job(const val& given) {
  const Members request(given);
  Remarks remarks;
  jobs::RoutedMap map = routed_map_of(request, remarks);
  const std::vector<Cell> goals = request.cells("to");
  const std::vector<Cell> sources = goals.empty() ? map.starts({}) : std::vector<Cell>{};
  const auto field = std::make_shared<const Field>(goals.empty() ? map.router.field(sources, map.rules.limit)
                                                                 : map.router.field_to(goals, map.rules.limit));
  val result = remarks.result(jobs::field_answer(map, field, sources, goals), request);
  result.set("next", coordinates(field->next_cells()));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(routing) {
  emscripten::function("readMap", guarded<read_job>);
  emscripten::function("route", guarded<route_job>);
  emscripten::function("field", guarded<field_job>);
}

}  // namespace gridwalk::web
