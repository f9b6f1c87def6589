#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/workloads.hpp"

namespace gridwalk::bench {

/// A column of speed-ups, one for each workload, and the target for their geometric mean if there is one.
struct Column {
  std::string heading;
  std::function<double(const Workload&)> race;
  std::optional<double> target = {};
};

/// Runs every column's race on every workload, and prints the table.
void print_scores(const std::string& title, const std::vector<Workload>& workloads,
                  const std::vector<Column>& columns);

/// The body of a `main`: hands `report` the workloads that the arguments ask for, and returns the exit
/// status.
int run_report(int argc, char** argv, std::size_t queries, void (*report)(const std::vector<Workload>&));

}  // namespace gridwalk::bench
