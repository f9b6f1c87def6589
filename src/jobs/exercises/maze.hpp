#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "core/trace.hpp"
#include "gridwalk/escape.hpp"
#include "jobs/document.hpp"

namespace gridwalk::jobs {

inline constexpr auto solver_names =
    std::to_array<std::pair<const char*, Solver>>({{"fast", Solver::fast},
                                                   {"recursive", Solver::recursive},
                                                   {"backtracking", Solver::backtracking},
                                                   {"breadth-first", Solver::breadth_first},
                                                   {"a-star", Solver::a_star}});

struct MazeRequest {
  /// A file in any format, which is read by `options`, or a map that is already made.
  std::variant<Input, Document> maze;
  ReadOptions options = {};
  /// Ends in place of those that the maze shows.
  std::optional<Cell> from = {};
  std::vector<Cell> to = {};
  Solver solver = Solver::fast;
  /// Whether every form but CSV gives each thing that a textbook solver did.
  bool trace = false;
  /// Whether pictures show the solver's exploration. An animation of a textbook solver always does.
  bool show_search = false;
};

struct MazeAnswer : Answer {
  /// A textbook solver's counts, and its events if they were asked for, whether or not it found a route.
  std::shared_ptr<const detail::Trace> trace = {};
};

/// The shortest way to the nearest exit. In a picture's maze it is drawn along the middle of the corridors.
[[nodiscard]] MazeAnswer maze(MazeRequest request, Listener& listener);

}  // namespace gridwalk::jobs
