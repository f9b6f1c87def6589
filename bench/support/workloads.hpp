#pragma once

// Maps and queries to measure with, and the check that two searches agree on them.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridwalk/grid.hpp"
#include "support/timing.hpp"

namespace gridwalk::bench {

struct Query {
  Cell from;
  Cell to;
};

/// A map, and queries between open cells of it.
struct Workload {
  std::string name;
  Grid grid;
  std::vector<Query> queries;
};

/// A map of each family, `side` cells square, with `queries` random queries that have a route.
/// They are the same on every machine.
[[nodiscard]] std::vector<Workload> generated_workloads(std::size_t queries, int side = 512);

/// The maps of every `.scen` file in a folder, each with at most `queries` evenly spread rows.
[[nodiscard]] std::vector<Workload> scenario_workloads(const std::string& folder, std::size_t queries);

/// The scenarios in the folder that a program's one argument names, or with no argument the generated maps.
[[nodiscard]] std::vector<Workload> workloads(int argc, char** argv, std::size_t queries);

/// One search's answers to a workload, empty for no route, and its mean time for a query.
struct Measurement {
  std::vector<std::optional<double>> costs;
  double microseconds = 0;
};

/// Times `find(from, to)`, which returns an optional cost, over all the queries: the best of `runs` passes.
template <class Find>
[[nodiscard]] Measurement measure(std::span<const Query> queries, int runs, Find find) {
  Measurement result{.costs = std::vector<std::optional<double>>(queries.size())};
  const double seconds = best_seconds(runs, [&] {
    for (std::size_t i = 0; i < queries.size(); ++i) result.costs[i] = find(queries[i].from, queries[i].to);
  });
  result.microseconds = seconds * 1e6 / static_cast<double>(queries.size());
  return result;
}

/// How many times faster `contender` is than `baseline`. Throws `Error`, naming `who`, unless their costs
/// agree to within the fraction `tolerance`.
[[nodiscard]] double speed_up(const Measurement& contender, const Measurement& baseline,
                              const std::string& who, double tolerance = 1e-9);

}  // namespace gridwalk::bench
