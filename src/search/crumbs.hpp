#pragma once

// What there is to say about a trail, beyond the walk itself.

#include <optional>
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

/// The first cell of `walk`, short of its last, with more than one crumb left beside it.
[[nodiscard]] std::optional<Cell> first_fork(const Grid& crumbs, const Route& walk);

/// The farthest crumb that the children can walk to, or their own cell if no crumb is beside it.
[[nodiscard]] Cell last_crumb(const Grid& crumbs, Cell children);

}  // namespace gridwalk::detail
