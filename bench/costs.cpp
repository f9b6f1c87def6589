// Routes over cell costs, against textbook A*.
// Usage: bench_costs [FOLDER OF SCENARIOS]

#include "core/messages/message.hpp"
#include "gridwalk/router.hpp"
#include "support/scores.hpp"
#include "support/weighted.hpp"

namespace gridwalk::bench {
namespace {

constexpr std::size_t queries_a_map = 4;
constexpr double target = 3;

double race(const Workload& workload, const CostKind& kind, Moves moves) {
  const Costs costs = kind.make(workload.grid.width(), workload.grid.height());
  WeightedAStar textbook{workload.grid, costs, moves};
  Router router{workload.grid, costs, {.moves = moves}};
  const Measurement baseline =
      measure(workload.queries, 2, [&](Cell from, Cell to) { return textbook.find(from, to); });
  const Measurement ours = measure(workload.queries, 2, [&](Cell from, Cell to) {
    const auto route = router.find(from, to);
    return route ? std::optional{route->cost()} : std::nullopt;
  });
  return speed_up(ours, baseline, detail::concat("gridwalk on ", workload.name, " with ", kind.name));
}

void report(const std::vector<Workload>& workloads) {
  std::vector<Column> columns;
  for (const CostKind& kind : cost_kinds()) {
    for (const Moves moves : {Moves::four, Moves::eight}) {
      columns.push_back({detail::concat(kind.name, ", ", static_cast<int>(moves), " moves"),
                         [&kind, moves](const Workload& workload) { return race(workload, kind, moves); },
                         target});
    }
  }
  print_scores("Routes over costs: times faster than textbook A*", workloads, columns);
}

}  // namespace
}  // namespace gridwalk::bench

int main(int argc, char** argv) {
  using namespace gridwalk::bench;
  return run_report(argc, argv, queries_a_map, report);
}
