#include "gridwalk/escape.hpp"

#include <array>

#include "core/bounds.hpp"
#include "core/route_builder.hpp"
#include "search/exploration.hpp"

namespace gridwalk {
namespace {

std::array<Cell, 4> neighbours(Cell at) {
  return {{{at.x, at.y - 1}, {at.x, at.y + 1}, {at.x - 1, at.y}, {at.x + 1, at.y}}};
}

}  // namespace

detail::Exploration detail::explore(const Grid& floor, Cell start, std::span<const Cell> exits, Solver) {
  const auto width = static_cast<std::size_t>(floor.width());
  Exploration seen{floor.width(), std::vector<std::int32_t>(width * floor.height(), -1)};
  std::vector<Cell> queue(exits.begin(), exits.end());
  for (const Cell exit : exits) seen.rounds[exit.y * width + exit.x] = 0;
  for (std::size_t i = 0; i < queue.size() && seen(start) < 0; ++i) {
    const Cell at = queue[i];
    for (const Cell next : neighbours(at)) {
      if (!floor.is_open(next) || seen(next) >= 0) continue;
      seen.rounds[next.y * width + next.x] = static_cast<std::int32_t>(seen(at) + 1);
      queue.push_back(next);
    }
  }
  return seen;
}

std::optional<Route> escape(const Grid& floor, Cell start, std::span<const Cell> exits, Solver solver) {
  detail::check_open(start, floor, "the start");
  for (const Cell exit : exits) detail::check_open(exit, floor, "the exit");
  const detail::Exploration distance = detail::explore(floor, start, exits, solver);
  if (distance(start) < 0) return std::nullopt;
  detail::RouteBuilder route(start);
  for (std::int64_t left = distance(start); left > 0; --left) {
    for (const Cell next : neighbours(route.at())) {
      if (!floor.is_open(next) || distance(next) != left - 1) continue;
      route.go(next);
      break;
    }
  }
  return route.finish();
}

}  // namespace gridwalk
