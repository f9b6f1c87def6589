#pragma once

#include <optional>

#include "jobs/routing/map_request.hpp"

namespace gridwalk::jobs {

struct QueriesRequest {
  MapRequest map;
  /// A CSV file with the two ends of a route in each row.
  Input queries;
  /// 0 is every core.
  int threads = 0;
  /// Whether to give each cost and skip building its route.
  bool cost_only = false;
  /// Set to prepare the map first, within this budget.
  std::optional<PrepareOptions> prepare = {};
};

/// A route for each row, in order, as text, CSV or JSON. A bad row is refused here. The searches run as the
/// answer is written, so that memory stays bounded, and the answer borrows `listener` for them.
[[nodiscard]] Answer route_queries(const QueriesRequest& request, Listener& listener);

}  // namespace gridwalk::jobs
