#include "support/workloads.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <random>

#include "core/messages/message.hpp"
#include "formats/moving_ai/scenario.hpp"
#include "gridwalk/map.hpp"
#include "support/families.hpp"
#include "support/textbook.hpp"

namespace gridwalk::bench {
namespace {

/// Queries between the cells that the best-connected of a few random cells can reach.
std::vector<Query> random_queries(const Grid& grid, std::size_t count) {
  std::mt19937 random{1};
  BreadthFirst search{grid};
  std::vector<Cell> region;
  for (int tries = 0; tries < 5;) {
    const Cell seed{static_cast<int>(random() % grid.width()), static_cast<int>(random() % grid.height())};
    if (!grid.is_open(seed)) continue;
    ++tries;
    std::vector<Cell> cells = search.region(seed);
    if (cells.size() > region.size()) region = std::move(cells);
  }
  std::vector<Query> queries(count);
  for (Query& query : queries) query = {region[random() % region.size()], region[random() % region.size()]};
  return queries;
}

std::vector<Query> spread_queries(detail::ScenarioPart part, const Grid& grid, std::size_t count) {
  std::erase_if(part.rows, [&](const auto& row) { return !grid.is_open(row.from) || !grid.is_open(row.to); });
  std::vector<Query> queries(std::min(count, part.rows.size()));
  std::mt19937 random{1};
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const detail::ScenarioRow& row = part.rows[(2 * i + 1) * part.rows.size() / (2 * queries.size())];
    queries[i] = {row.from, row.to};
    // Scenarios are sorted by length. Shuffled, any few queries are a fair sample.
    std::swap(queries[i], queries[random() % (i + 1)]);
  }
  return queries;
}

}  // namespace

std::vector<Workload> generated_workloads(std::size_t queries, int side) {
  std::vector<Workload> result;
  for (const Family& family : families()) {
    Workload& workload = result.emplace_back(Workload{family.name, family.make(side), {}});
    workload.queries = random_queries(workload.grid, queries);
  }
  return result;
}

std::vector<Workload> scenario_workloads(const std::string& folder, std::size_t queries) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator{folder}) {
    if (entry.path().extension() == ".scen") files.push_back(entry.path().string());
  }
  std::sort(files.begin(), files.end());
  std::vector<Workload> result;
  for (const std::string& file : files) {
    for (const detail::ScenarioPart& part : detail::read_scenario(detail::read_input(file))) {
      const std::filesystem::path map = detail::locate_map(part);
      Workload workload{map.stem().string(), read_map(map).grid, {}};
      detail::check_fit(part, workload.grid, map.string());
      workload.queries = spread_queries(part, workload.grid, queries);
      if (!workload.queries.empty()) result.push_back(std::move(workload));
    }
  }
  if (result.empty()) throw Error({folder}, "no .scen file here has a query to run.");
  return result;
}

std::vector<Workload> workloads(int argc, char** argv, std::size_t queries) {
  if (argc < 2) return generated_workloads(queries);
  if (argc == 2 && std::filesystem::is_directory(argv[1])) return scenario_workloads(argv[1], queries);
  throw Error("give one folder of Moving AI scenarios, or no argument for generated maps.");
}

double speed_up(const Measurement& contender, const Measurement& baseline, const std::string& who,
                double tolerance) {
  for (std::size_t i = 0; i < baseline.costs.size(); ++i) {
    const double expected = baseline.costs[i].value_or(-1);
    const double found = contender.costs.at(i).value_or(-1);
    if (std::abs(found - expected) <= tolerance * std::abs(expected)) continue;
    throw Error(detail::concat(who, " answers query ", i + 1, " with ", found, ", not ", expected, '.'));
  }
  return baseline.microseconds / contender.microseconds;
}

}  // namespace gridwalk::bench
