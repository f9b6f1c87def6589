#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "gridwalk/router.hpp"

namespace gridwalk {

/// The two ends of a wanted route.
struct Query {
  Cell from;
  Cell to;

  friend constexpr bool operator==(Query, Query) = default;
};

struct BatchOptions {
  /// 0 is every core.
  int threads = 0;
  /// Hears the fraction done: at the start, between queries about 20 times a second, and at the end, always
  /// on the calling thread. If it returns false the batch throws `Error`, and what it throws is passed on.
  std::function<bool(double)> progress = {};
};

// Each batch runs on up to `threads` threads, or on every core for 0. `router` keeps their scratch memory for
// its next batch. The results are the same for any number of threads. Nothing may edit the grid meanwhile. If
// queries throw `Error`, the caller gets that of the first in input order.

/// `router.find` for each query, in input order.
[[nodiscard]] std::vector<std::optional<Route>> find_routes(const Router& router,
                                                            std::span<const Query> queries, int threads = 0);
[[nodiscard]] std::vector<std::optional<Route>> find_routes(const Router& router,
                                                            std::span<const Query> queries,
                                                            const BatchOptions& options);

/// `router.cost` for each query, in input order.
[[nodiscard]] std::vector<std::optional<double>> find_costs(const Router& router,
                                                            std::span<const Query> queries, int threads = 0);
[[nodiscard]] std::vector<std::optional<double>> find_costs(const Router& router,
                                                            std::span<const Query> queries,
                                                            const BatchOptions& options);

/// The cost from every cell of `from` to every cell of `to`: `table[i][j]` is `router.cost(from[i], to[j])`,
/// to within rounding. Where it is quicker, one field stands in for a whole row or column. Of several bad
/// ends, any may be the one reported.
[[nodiscard]] std::vector<std::vector<std::optional<double>>> cost_table(const Router& router,
                                                                         std::span<const Cell> from,
                                                                         std::span<const Cell> to,
                                                                         int threads = 0);
[[nodiscard]] std::vector<std::vector<std::optional<double>>> cost_table(const Router& router,
                                                                         std::span<const Cell> from,
                                                                         std::span<const Cell> to,
                                                                         const BatchOptions& options);

}  // namespace gridwalk
