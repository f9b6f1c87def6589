#include "gridwalk/batch.hpp"

#include "search/batch/router_pool.hpp"

namespace gridwalk {

std::vector<std::optional<Route>> find_routes(const Router& router, std::span<const Query> queries,
                                              const BatchOptions& options) {
  const detail::RouterPool pool(router, options.threads, options.progress);
  std::vector<std::optional<Route>> routes(queries.size());
  pool.run(queries.size(), [&](Router& own, std::size_t i) {
    // A copy has no room to spare, and dropping the original hands its storage to the next query.
    const std::optional<Route> route = own.find(queries[i].from, queries[i].to);
    if (route) routes[i].emplace(*route);
  });
  return routes;
}

std::vector<std::optional<double>> find_costs(const Router& router, std::span<const Query> queries,
                                              const BatchOptions& options) {
  const detail::RouterPool pool(router, options.threads, options.progress);
  std::vector<std::optional<double>> costs(queries.size());
  pool.run(queries.size(),
           [&](Router& own, std::size_t i) { costs[i] = own.cost(queries[i].from, queries[i].to); });
  return costs;
}

std::vector<std::optional<Route>> find_routes(const Router& router, std::span<const Query> queries,
                                              int threads) {
  return find_routes(router, queries, BatchOptions{.threads = threads});
}

std::vector<std::optional<double>> find_costs(const Router& router, std::span<const Query> queries,
                                              int threads) {
  return find_costs(router, queries, BatchOptions{.threads = threads});
}

}  // namespace gridwalk
