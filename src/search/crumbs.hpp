#pragma once

#include <vector>

#include "gridwalk/trail.hpp"

namespace gridwalk::detail {

/// The maze that a trail amounts to: its floor is the crumbs and the children's cell, and its exits are
/// those of them that are beside the house.
struct CrumbMaze {
  CrumbMaze(const Grid& crumbs, Cell children, Cell house);

  Grid floor;
  std::vector<Cell> exits;
};

}  // namespace gridwalk::detail
