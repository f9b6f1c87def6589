#pragma once

#include <vector>

#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// The outer wall of a drawn maze.
struct Outline {
  /// Open outside the wall. It is 0x0 when the maze fills the picture, or has no outer wall.
  Grid margin;
  /// The middle of each gap in the wall, in reading order.
  std::vector<Cell> gaps;
};

/// Finds the outer wall, of any shape, leaving out titles and arrows around it.
[[nodiscard]] Outline find_outline(const Grid& floor);

}  // namespace gridwalk::detail
