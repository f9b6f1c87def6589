#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gridwalk/prepare.hpp"
#include "jobs/answer.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::jobs {

struct ScenarioRequest {
  /// A Moving AI scenario, or one of version 2, in which the map changes.
  Input input;
  /// The path of the map for every row. By default, the one that the row names.
  std::string map = {};
  /// Set to prepare each map first, within this budget.
  std::optional<PrepareOptions> prepare = {};
  /// Gives the bytes of a map or of patches. Maps are read one at a time.
  std::function<Input(const std::string& path)> load = [](const std::string& path) {
    return read_input(path);
  };
  /// Called once every map is found, before the long work.
  std::function<void()> ready = [] {};
};

/// The report, as text or JSON.
struct ScenarioAnswer : Answer {
  /// Whether every row was borne out.
  bool agrees = true;
};

/// Runs every row, checks its route and its length, and times it.
[[nodiscard]] ScenarioAnswer scenario(const ScenarioRequest& request, Listener& listener);

}  // namespace gridwalk::jobs
