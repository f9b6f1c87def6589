#include <algorithm>
#include <limits>
#include <utility>

#include "calls.hpp"
#include "options.hpp"

using namespace gridwalk;
using namespace gridwalk::c;

namespace {

double* put_costs(const std::vector<std::optional<double>>& found, double* costs) {
  return std::transform(found.begin(), found.end(), costs,
                        [](std::optional<double> cost) { return cost.value_or(-1); });
}

}  // namespace

gridwalk_status gridwalk_router_find_routes(gridwalk_router* router, const gridwalk_query* queries,
                                            size_t count, const gridwalk_batch_options* options,
                                            gridwalk_route* const* routes) {
  return with_router(router, [&](const Router& ours) {
    const auto handles = items_of<gridwalk_route*>(routes, count, "routes");
    for (gridwalk_route* const handle : handles) required(handle, "a route").route.reset();
    auto found = find_routes(ours, items_of<Query>(queries, count, "queries"), from_c(options));
    for (std::size_t i = 0; i < count; ++i) handles[i]->route = std::move(found[i]);
  });
}

gridwalk_status gridwalk_router_find_costs(gridwalk_router* router, const gridwalk_query* queries,
                                           size_t count, const gridwalk_batch_options* options, double* costs,
                                           size_t capacity) {
  return with_router(router, [&](const Router& ours) {
    check_room(costs, capacity, count);
    put_costs(find_costs(ours, items_of<Query>(queries, count, "queries"), from_c(options)), costs);
  });
}

gridwalk_status gridwalk_router_cost_table(gridwalk_router* router, const gridwalk_cell* from,
                                           size_t from_count, const gridwalk_cell* to, size_t to_count,
                                           const gridwalk_batch_options* options, double* costs,
                                           size_t capacity) {
  return with_router(router, [&](const Router& ours) {
    const bool countable = to_count == 0 || from_count <= std::numeric_limits<std::size_t>::max() / to_count;
    check_room(costs, countable ? capacity : 0, countable ? from_count * to_count : 1);
    const auto table = cost_table(ours, items_of<Cell>(from, from_count, "from"),
                                  items_of<Cell>(to, to_count, "to"), from_c(options));
    for (const auto& row : table) costs = put_costs(row, costs);
  });
}
