#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "gridwalk/escape.hpp"
#include "gridwalk/map.hpp"
#include "jobs/answer.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::jobs {

struct MazeRequest {
  /// A file in any format, which is read by `options`, or a map that is already made.
  std::variant<Input, Map> maze;
  ReadOptions options = {};
  /// Ends in place of those that the maze shows.
  std::optional<Cell> from = {};
  std::vector<Cell> to = {};
  Solver solver = Solver::fast;
  /// Whether pictures show the solver's exploration.
  bool show_search = false;
};

/// The shortest way to the nearest exit. In a picture's maze it is drawn along the middle of the corridors.
[[nodiscard]] Answer maze(MazeRequest request, Listener& listener);

}  // namespace gridwalk::jobs
