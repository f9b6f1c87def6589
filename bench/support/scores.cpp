#include "support/scores.hpp"

#include <cstdio>
#include <exception>

#include "support/table.hpp"

namespace gridwalk::bench {

void print_scores(const std::string& title, const std::vector<Workload>& workloads,
                  const std::vector<Column>& columns) {
  std::vector<std::string> header{"map"};
  std::vector<std::string> means{"geometric mean"};
  std::vector<std::string> targets{"target"};
  std::vector<std::vector<std::string>> rows(workloads.size());
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = {workloads[i].name};
  for (const Column& column : columns) {
    std::vector<double> scores(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      scores[i] = column.race(workloads[i]);
      rows[i].push_back(figure(scores[i]));
    }
    const double mean = geometric_mean(scores);
    header.push_back(column.heading);
    means.push_back(figure(mean));
    targets.push_back(column.target ? at_least(*column.target, mean) : "");
  }
  Table table{header};
  for (const auto& row : rows) table.add(row);
  table.add(means);
  table.add(targets);
  table.print(title);
}

int run_report(int argc, char** argv, std::size_t queries, void (*report)(const std::vector<Workload>&)) try {
  report(workloads(argc, argv, queries));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s: %s\n", argv[0], error.what());
  return 1;
}

}  // namespace gridwalk::bench
