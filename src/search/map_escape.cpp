#include "search/map_escape.hpp"

#include "core/map_ends.hpp"
#include "core/route_builder.hpp"

namespace gridwalk {
namespace {

std::vector<Cell> exits_in_grid(const Map& map) {
  std::vector<Cell> exits = map.exits;
  for (Cell& exit : exits) exit = detail::in_grid(map, exit);
  return exits;
}

/// Posts are walls, so a route through a grid with thin walls turns only in maze cells.
Route in_maze_cells(const Route& route) {
  detail::RouteBuilder builder({route.front().x / 2, route.front().y / 2});
  for (const Cell turn : route.turns()) builder.go({turn.x / 2, turn.y / 2});
  return builder.finish();
}

}  // namespace

std::optional<Route> escape(const Map& map, Solver solver) {
  if (detail::is_textbook(solver)) return detail::trace_escape(map, solver, detail::Keep::counts).route;
  // The grid's own check of the ends says the same, and there may be millions.
  if (!map.rules.thin_walls && map.start && !map.exits.empty())
    return escape(map.grid, *map.start, map.exits, solver);
  detail::check_ends(map);
  std::optional<Route> route = escape(map.grid, detail::in_grid(map, *map.start), exits_in_grid(map), solver);
  if (route && map.rules.thin_walls) return in_maze_cells(*route);
  return route;
}

detail::Exploration detail::explore(const Map& map, Solver solver) {
  check_ends(map);
  return explore(map.grid, in_grid(map, *map.start), exits_in_grid(map), solver);
}

detail::TracedRoute detail::trace_escape(const Map& map, Solver solver, Keep keep) {
  check_ends(map);
  return solve_by_textbook(map.grid, *map.start, map.exits, solver, keep, map.rules.thin_walls);
}

}  // namespace gridwalk
