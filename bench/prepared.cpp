// Prepared maps: queries beside textbook A* and the unprepared router, what preparing costs, and threads.
// With a folder as its argument it runs the Moving AI scenarios there.

#include <algorithm>
#include <cstdio>
#include <exception>

#include "gridwalk/batch.hpp"
#include "gridwalk/error.hpp"
#include "support/table.hpp"
#include "support/textbook.hpp"
#include "support/workloads.hpp"

namespace gridwalk::bench {
namespace {

constexpr std::size_t queries_a_map = 100;

Measurement measure_routes(Router& router, const Workload& workload, int runs) {
  return measure(workload.queries, runs, [&router](Cell from, Cell to) {
    const std::optional<Route> route = router.find(from, to);
    return route ? std::optional(route->cost()) : std::nullopt;
  });
}

/// How many times faster two threads are than one, on every start of the workload with every goal.
double gain_of_two_threads(const Router& router, const Workload& workload) {
  std::vector<gridwalk::Query> queries;
  for (const Query& first : workload.queries) {
    for (const Query& second : workload.queries) queries.push_back({first.from, second.to});
  }
  std::vector<std::optional<Route>> alone;
  std::vector<std::optional<Route>> together;
  double one = 1e9;
  double two = 1e9;
  for (int run = 0; run < 3; ++run) {
    alone.clear();
    together.clear();
    one = std::min(one, best_seconds(1, [&] { alone = find_routes(router, queries, 1); }));
    two = std::min(two, best_seconds(1, [&] { together = find_routes(router, queries, 2); }));
  }
  if (alone != together) throw Error("two threads gave other routes than one on " + workload.name);
  return one / two;
}

class Report {
 public:
  void add(const Workload& workload) {
    TextbookAStar textbook(workload.grid, Moves::eight);
    const Measurement baseline =
        measure(workload.queries, 1, [&](Cell from, Cell to) { return textbook.find(from, to); });
    Router router{workload.grid, {.moves = Moves::eight}};
    const Measurement unprepared = measure_routes(router, workload, 2);
    Preparation preparation;
    const double seconds = best_seconds(1, [&] { preparation = router.prepare(); });
    const Measurement routes = measure_routes(router, workload, 10);
    const Measurement costs =
        measure(workload.queries, 10, [&](Cell from, Cell to) { return router.cost(from, to); });

    const double gain = gains_.emplace_back(speed_up(routes, baseline, workload.name));
    const double over_unprepared = speed_up(routes, unprepared, workload.name);
    const double two_threads = thread_gains_.emplace_back(gain_of_two_threads(router, workload));
    queries_.add({workload.name, figure(routes.microseconds), figure(gain), at_least(20, gain),
                  figure(over_unprepared), at_least(1, over_unprepared),
                  figure(speed_up(costs, baseline, workload.name)), figure(two_threads)});
    const double in_queries = seconds * 1e6 / baseline.microseconds;
    preparing_.add({workload.name, figure(seconds), figure(in_queries), at_most(5000, in_queries),
                    figure(static_cast<double>(preparation.memory) / (1 << 20)), preparation.method});
  }

  void print() {
    const double gain = geometric_mean(gains_);
    const double two_threads = geometric_mean(thread_gains_);
    queries_.add({"geometric mean", "", figure(gain), at_least(600, gain), "", "", "", figure(two_threads),
                  at_least(1.7, two_threads)});
    queries_.print("Prepared queries, eight moves");
    preparing_.print("Preparing");
  }

 private:
  Table queries_{{"map", "µs a route", "over A*", "target", "over unprepared", "target", "cost only, over A*",
                  "two threads", "target"}};
  Table preparing_{{"map", "seconds", "in A* queries", "target", "MB kept", "method"}};
  std::vector<double> gains_;
  std::vector<double> thread_gains_;
};

}  // namespace
}  // namespace gridwalk::bench

int main(int argc, char** argv) {
  using namespace gridwalk::bench;
  try {
    Report report;
    for (const Workload& workload : workloads(argc, argv, queries_a_map)) report.add(workload);
    report.print();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
