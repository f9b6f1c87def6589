#pragma once

// What a textbook solver did, to list, draw and compare.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/messages/message.hpp"
#include "gridwalk/cell.hpp"

namespace gridwalk::detail {

struct TraceEvent {
  enum class Kind {
    /// Backtracking steps onto a cell, takes that step back, or has a shorter route to an exit.
    enter,
    leave,
    better,
    /// Breadth-first and A* put a cell in the queue, take it out, or have taken out an exit.
    queue,
    visit,
    found,
  };

  Kind kind;
  Cell cell;
  /// The steps from the start, by the way that the solver came.
  int depth;
};

struct Trace {
  /// Calls of the recursion, or cells taken from the queue: one for each `enter` or `visit`.
  std::int64_t calls = 0;
  /// The greatest depth of any of those, and how many different cells they were at.
  std::int64_t greatest_depth = 0;
  std::int64_t cells_visited = 0;
  /// Empty unless they were asked for.
  std::vector<TraceEvent> events;
};

[[nodiscard]] inline const char* name_of(TraceEvent::Kind kind) {
  constexpr std::array names{"enter", "leave", "better", "queue", "visit", "found"};
  return names[static_cast<int>(kind)];
}

/// `12 calls, greatest depth 7, 11 cells visited`.
[[nodiscard]] inline std::string summary_of(const Trace& trace) {
  return concat(counted(trace.calls, "call"), ", greatest depth ", trace.greatest_depth, ", ",
                counted(trace.cells_visited, "cell"), " visited");
}

}  // namespace gridwalk::detail
