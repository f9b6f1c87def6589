#pragma once

// What came of running a scenario.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/sink.hpp"
#include "gridwalk/cell.hpp"

namespace gridwalk::detail {

/// How often something was done, and how long it took in all.
struct Timing {
  std::int64_t count = 0;
  std::chrono::duration<double, std::micro> spent{};

  [[nodiscard]] double mean_microseconds() const {
    return count == 0 ? 0 : spent.count() / static_cast<double>(count);
  }
};

struct ScenarioReport {
  struct Mismatch {
    std::int64_t line = 0;
    Cell from;
    Cell to;
    /// Plain ASCII, with nothing that JSON would escape.
    std::string cause;
  };

  std::string file;
  std::int64_t queries = 0;
  /// The queries with both ends open.
  Timing searches = {};
  /// Set if the map changes. What an edit leaves for a later query to repair counts as that query's.
  std::optional<Timing> edits = {};
  /// Set if the maps were prepared.
  std::optional<double> prepare_seconds = {};
  std::vector<Mismatch> mismatches = {};
};

void write_scenario_text(const ScenarioReport& report, Sink& sink);
void write_scenario_json(const ScenarioReport& report, Sink& sink);

}  // namespace gridwalk::detail
