#pragma once

#include <cstdint>
#include <vector>

#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// The outer wall of a drawn maze.
struct Outline {
  enum class Kind {
    /// There is none: the maze has no frame, or is obstacles on open ground.
    none,
    /// It reaches the edge of the picture, or merges with a backdrop that does.
    edge,
    /// It has a margin round it.
    drawn,
  };

  Kind kind = Kind::none;
  /// Open outside a drawn wall, and 0x0 for the other kinds.
  Grid margin = {};
  /// The middle of each gap in the wall, in reading order.
  std::vector<Cell> gaps = {};
  /// The length of the longest gap, and the share of the wall's length that is gaps.
  int widest_gap = 0;
  double open_share = 0;
  /// The area of the floor within a drawn wall.
  std::int64_t inside = 0;
  /// How many openings it has, counting those that lead only to small parts of the floor.
  std::size_t openings = 0;
  /// How far the wall is from the edge of the picture, on the side where that is farthest.
  int widest_margin = 0;
};

struct GapSizes {
  /// The usual widths of the floor and the walls.
  int corridor = 0;
  int wall = 0;
  /// An opening no wider than this is a skip of the pen.
  int skip = 0;
};

/// Finds the outer wall, of any shape, leaving out the titles, arrows, borders and backdrop around it.
[[nodiscard]] Outline find_outline(const Grid& floor, GapSizes sizes);

}  // namespace gridwalk::detail
