#include "gridwalk/escape.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "core/bounds.hpp"
#include "core/route_builder.hpp"
#include "search/escape/detours.hpp"
#include "search/escape/lattice.hpp"
#include "search/escape/recursive.hpp"
#include "search/escape/room_search.hpp"
#include "search/exploration.hpp"

namespace gridwalk {
namespace {

namespace maze = detail::maze;

void check_ends(const Grid& floor, Cell start, std::span<const Cell> exits) {
  detail::check_open(start, floor, "the start");
  for (const Cell exit : exits) detail::check_open(exit, floor, "the exit");
}

bool is_dark(Cell cell) { return ((cell.x ^ cell.y) & 1) != 0; }

/// Runs `search` on the exits of each colour of a chessboard in turn, which is what the fast searches need.
/// Routes to one colour are even in length and to the other odd, so the two never tie.
template <class Search>
std::optional<Route> search_by_colour(Cell start, std::span<const Cell> exits, Search search) {
  if (exits.empty()) return std::nullopt;
  const Cell nearest = *std::min_element(exits.begin(), exits.end(), [&](Cell a, Cell b) {
    return maze::manhattan(a, start) < maze::manhattan(b, start);
  });
  if (nearest == start) return detail::RouteBuilder(start).finish();
  const auto like_nearest = [&](Cell exit) { return is_dark(exit) == is_dark(nearest); };
  if (std::all_of(exits.begin(), exits.end(), like_nearest)) return search(exits);

  std::vector<Cell> group;
  std::copy_if(exits.begin(), exits.end(), std::back_inserter(group), like_nearest);
  std::optional<Route> best = search(group);
  group.clear();
  std::copy_if(exits.begin(), exits.end(), std::back_inserter(group), [&](Cell exit) {
    return !like_nearest(exit) && (!best || maze::manhattan(exit, start) < best->steps());
  });
  std::optional<Route> other = group.empty() ? std::nullopt : search(group);
  return other && (!best || other->steps() < best->steps()) ? std::move(other) : std::move(best);
}

}  // namespace

std::optional<Route> escape(const Grid& floor, Cell start, std::span<const Cell> exits, Solver solver) {
  check_ends(floor, start, exits);
  if (solver == Solver::recursive) return maze::escape_recursively(floor, start, exits);
  const std::optional<Cell> lattice = maze::find_lattice(floor);
  return search_by_colour(start, exits, [&](std::span<const Cell> group) {
    return lattice ? maze::escape_by_rooms(floor, *lattice, start, group)
                   : maze::escape_by_detours(floor, start, group);
  });
}

detail::Exploration detail::explore(const Grid& floor, Cell start, std::span<const Cell> exits,
                                    Solver solver) {
  check_ends(floor, start, exits);
  if (solver == Solver::recursive) return maze::measure_distances(floor, exits, start);
  if (maze::find_lattice(floor)) {
    // The search of rooms is a wave from the start, which stops at the exit that it takes.
    const std::optional<Route> route = escape(floor, start, exits);
    return maze::measure_distances(floor, {&start, 1}, route ? std::optional(route->back()) : std::nullopt);
  }
  Exploration log(floor);
  const std::optional<Route> route = search_by_colour(start, exits, [&](std::span<const Cell> group) {
    return maze::escape_by_detours(floor, start, group, &log);
  });
  if (route && route->steps() == 0) log.record(start, 0);
  return log;
}

}  // namespace gridwalk
