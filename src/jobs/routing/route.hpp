#pragma once

#include <vector>

#include "jobs/routing/map_request.hpp"

namespace gridwalk::jobs {

struct RouteRequest {
  MapRequest map;
  /// By default, the ends that the map shows.
  std::vector<Position> from = {};
  std::vector<Position> to = {};
};

/// The cheapest route from any start to any goal.
[[nodiscard]] Answer route(const RouteRequest& request, Listener& listener);

/// The same answer, for a route that a caller's own router found between these ends.
[[nodiscard]] Answer route_answer(const RuledMap& map, Route route, std::vector<Cell> starts,
                                  std::vector<Cell> goals, Listener& listener);

}  // namespace gridwalk::jobs
