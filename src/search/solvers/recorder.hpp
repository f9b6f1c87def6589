#pragma once

#include <utility>

#include "search/solvers/maze.hpp"
#include "search/solvers/solvers.hpp"

namespace gridwalk::detail::textbook {

/// Hears what a solver does, counts it, and enforces the limits. The solvers would work without it.
class Recorder {
 public:
  Recorder(const Maze& maze, Keep keep) : keep_(keep), visited_(maze.table<char>(0)) {}

  /// Throws `Error` past a limit.
  void note(TraceEvent::Kind kind, Cell cell, int depth);

  [[nodiscard]] Trace trace() && { return std::move(trace_); }

 private:
  Keep keep_;
  CellTable<char> visited_;
  Trace trace_;
};

}  // namespace gridwalk::detail::textbook
