// Unprepared routes at unit cost: gridwalk, Boost.Graph and libtcod against the textbook searches.
// Usage: bench_routes [FOLDER OF SCENARIOS]

#include <cstdio>
#include <exception>

#include "core/messages/message.hpp"
#include "gridwalk/router.hpp"
#include "support/peers.hpp"
#include "support/table.hpp"
#include "support/textbook.hpp"
#include "support/workloads.hpp"

namespace gridwalk::bench {
namespace {

constexpr std::size_t queries_a_map = 30;
/// A peer answers only as many of a map's queries as it can start in this time.
constexpr double peer_seconds = 0.25;

struct Contest {
  Moves moves;
  const char* title;
  /// The speed-ups wanted on each map and in the geometric mean.
  double least;
  double mean;
};

template <class Search>
Measurement measure_search(std::span<const Query> queries, int runs, Search search) {
  return measure(queries, runs, [&search](Cell from, Cell to) { return search.find(from, to); });
}

Measurement measure_textbook(const Grid& grid, std::span<const Query> queries, Moves moves) {
  return moves == Moves::eight ? measure_search(queries, 2, TextbookAStar{grid, moves})
                               : measure_search(queries, 2, BreadthFirst{grid});
}

/// A peer's speed over the textbook's, on the queries that the peer had time for.
template <class Peer>
double peer_speed_up(const Workload& workload, Moves moves, const char* name, double tolerance) {
  Peer peer{workload.grid, moves};
  Measurement measurement;
  double seconds = 0;
  for (const Query& query : workload.queries) {
    seconds += best_seconds(1, [&] { measurement.costs.push_back(peer.find(query.from, query.to)); });
    if (seconds > peer_seconds) break;
  }
  const auto answered = std::span{workload.queries}.first(measurement.costs.size());
  measurement.microseconds = seconds * 1e6 / static_cast<double>(answered.size());
  return speed_up(measurement, measure_textbook(workload.grid, answered, moves),
                  detail::concat(name, " on ", workload.name), tolerance);
}

Measurement measure_gridwalk(const Workload& workload, Moves moves) {
  Router router{workload.grid, {.moves = moves}};
  return measure(workload.queries, 3, [&router](Cell from, Cell to) {
    const auto route = router.find(from, to);
    return route ? std::optional{route->cost()} : std::nullopt;
  });
}

void hold(const Contest& contest, const std::vector<Workload>& workloads) {
  Table table{{"map", "textbook, µs", "Boost.Graph", "libtcod", "gridwalk", "target"}};
  std::vector<double> boost;
  std::vector<double> tcod;
  std::vector<double> ours;
  for (const Workload& workload : workloads) {
    boost.push_back(peer_speed_up<BoostSearch>(workload, contest.moves, "Boost.Graph", 1e-9));
    // libtcod adds in single precision, so it may take a route that is longer by a hair.
    tcod.push_back(peer_speed_up<TcodSearch>(workload, contest.moves, "libtcod", 1e-3));
    const Measurement textbook = measure_textbook(workload.grid, workload.queries, contest.moves);
    ours.push_back(
        speed_up(measure_gridwalk(workload, contest.moves), textbook, "gridwalk on " + workload.name));
    table.add({workload.name, figure(textbook.microseconds), figure(boost.back()), figure(tcod.back()),
               figure(ours.back()), at_least(contest.least, ours.back())});
  }
  const double mean = geometric_mean(ours);
  table.add({"geometric mean", "", figure(geometric_mean(boost)), figure(geometric_mean(tcod)), figure(mean),
             at_least(contest.mean, mean)});
  table.print(contest.title);
}

}  // namespace
}  // namespace gridwalk::bench

int main(int argc, char** argv) try {
  using namespace gridwalk;
  const auto workloads = bench::workloads(argc, argv, bench::queries_a_map);
  bench::hold({Moves::eight, "Eight moves: times faster than textbook A*", 3, 60}, workloads);
  bench::hold({Moves::four, "Four moves: times faster than breadth-first search", 1, 8}, workloads);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_routes: %s\n", error.what());
  return 1;
}
