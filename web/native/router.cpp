// The routers that JavaScript holds. A query for one route is a plain export that passes only numbers, since
// a call through Embind can take longer than a prepared search.

#include "gridwalk/router.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "answers.hpp"
#include "guard.hpp"
#include "maps.hpp"
#include "requests.hpp"

namespace gridwalk::web {
namespace {

struct RouterHandle {
  std::shared_ptr<const Map> map;
  Router router;
  /// The last route: its cost, its steps, whether it reached the goal, the count of its turns and of its
  /// crossings, and then two numbers for each of those. route.ts reads it in place.
  std::vector<double> packed = {};
};

constexpr std::size_t packed_header = 5;

val make_router(const MapHandle& held, const val& rules) {
  Remarks remarks;
  const Map& map = *held.map;
  Router router = jobs::router_for(map, jobs::rules_for(map, rules_of(Members(rules))), remarks);
  val result = remarks.result();
  result.set("handle", handle_to(RouterHandle{held.map, std::move(router)}));
  return result;
}

std::uintptr_t address_of(RouterHandle& held) { return reinterpret_cast<std::uintptr_t>(&held); }

/// The address of the packed route, or 0.
std::uintptr_t pack(RouterHandle& held, const std::optional<Route>& route) {
  if (!route) return 0;
  held.packed.resize(packed_header + 2 * (route->turns().size() + route->crossings().size()));
  double* at = held.packed.data();
  const auto put = [&](auto... numbers) { ((*at++ = static_cast<double>(numbers)), ...); };
  put(route->cost(), route->steps(), route->reached(), route->turns().size(), route->crossings().size());
  for (const Cell turn : route->turns()) put(turn.x, turn.y);
  for (const auto [turn, link] : route->crossings()) put(turn, link);
  return reinterpret_cast<std::uintptr_t>(held.packed.data());
}

std::uintptr_t find_one(RouterHandle& held, int x, int y, int to_x, int to_y) {
  return pack(held, held.router.find(Cell{x, y}, Cell{to_x, to_y}));
}

std::uintptr_t find_any(RouterHandle& held, const val& given) {
  const Members ends(given);
  return pack(held, held.router.find(ends.cells("from"), ends.cells("to")));
}

double route_cost(RouterHandle& held, int x, int y, int to_x, int to_y) {
  return held.router.cost({x, y}, {to_x, to_y}).value_or(-1);
}

val make_field(RouterHandle& held, const val& given) {
  const Members request(given);
  std::vector<CellCost> ends;
  for (const val& end : request.list("ends"))
    ends.push_back({cell_of(end["cell"]), Members(end).number("cost").value_or(0)});
  const double limit = request.number("limit").value_or(Rules{}.limit);
  return handle_to(request.flag("towards") ? held.router.field_to(ends, limit)
                                           : held.router.field(ends, limit));
}

void update_field(RouterHandle& held, Field& field) { held.router.update(field); }

template <auto question>
bool ask_of_two(RouterHandle& held, int x, int y, int to_x, int to_y) {
  return (held.router.*question)(Cell{x, y}, Cell{to_x, to_y});
}

/// x, y and cost of each cell.
val reach_from(RouterHandle& held, int x, int y, double budget) {
  std::vector<double> numbers;
  for (const auto [cell, cost] : held.router.reach({x, y}, budget))
    numbers.insert(numbers.end(), {static_cast<double>(cell.x), static_cast<double>(cell.y), cost});
  return typed_array<double>(numbers);
}

bool can_stand_at(RouterHandle& held, int x, int y) { return held.router.can_stand({x, y}); }

val nearest_open_to(RouterHandle& held, int x, int y) {
  const std::optional<Cell> cell = held.router.nearest_open({x, y});
  return cell ? to_js(*cell) : val::null();
}

void add_link_to(RouterHandle& held, int x, int y, int to_x, int to_y, double cost) {
  held.router.add_link({{x, y}, {to_x, to_y}, cost});
}

void forbid_move(RouterHandle& held, int x, int y, int to_x, int to_y) {
  held.router.forbid({x, y}, {to_x, to_y});
}

val prepare_router(RouterHandle& held, const val& given, const val& progress) {
  const Members budget(given);
  PrepareOptions options;
  const double memory = budget.number("memory").value_or(options.memory);
  if (memory < 0) throw Error(jobs::concat("memory is a number of bytes, not ", memory, '.'));
  // More than there is, and small enough to add to.
  options.memory = static_cast<std::size_t>(std::min(memory, 0x1p31));
  options.work = budget.number("work").value_or(options.work);
  options.progress = Remarks(progress).begin("preparing");
  const Preparation preparation = held.router.prepare(options);
  val result = val::object();
  result.set("method", preparation.method);
  result.set("memory", static_cast<double>(preparation.memory));
  result.set("cancelled", preparation.cancelled);
  return result;
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE std::uintptr_t router_find(void* held, int x, int y, int to_x, int to_y) {
  return guarded<find_one>(*static_cast<RouterHandle*>(held), x, y, to_x, to_y);
}

extern "C" EMSCRIPTEN_KEEPALIVE double router_cost(void* held, int x, int y, int to_x, int to_y) {
  return guarded<route_cost>(*static_cast<RouterHandle*>(held), x, y, to_x, to_y);
}

EMSCRIPTEN_BINDINGS(router) {
  emscripten::function("makeRouter", guarded<make_router>);
  emscripten::class_<RouterHandle>("RouterHandle")
      .function("address", &address_of)
      .function("findAny", guarded<find_any>)
      .function("field", guarded<make_field>)
      .function("update", guarded<update_field>)
      .function("connected", guarded<ask_of_two<&Router::connected>>)
      .function("sees", guarded<ask_of_two<&Router::sees>>)
      .function("reach", guarded<reach_from>)
      .function("canStand", guarded<can_stand_at>)
      .function("nearestOpen", guarded<nearest_open_to>)
      .function("addLink", guarded<add_link_to>)
      .function("removeLink", guarded<ask_of_two<&Router::remove_link>>)
      .function("forbid", guarded<forbid_move>)
      .function("allow", guarded<ask_of_two<&Router::allow>>)
      .function("prepare", guarded<prepare_router>);
}

}  // namespace gridwalk::web
