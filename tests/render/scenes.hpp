#pragma once

#include "pictures.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {

/// A solved maze of six steps, for a fixture to inherit.
struct SmallMaze {
  Grid grid = grid_of(
      "#######\n"
      "#S  # #\n"
      "### # #\n"
      "#    E#\n"
      "#######\n");
  Route route = route_through({{1, 1}, {3, 1}, {3, 3}, {5, 3}});
  detail::Scene scene{.grid = &grid, .route = &route, .starts = {{1, 1}}, .exits = {{5, 3}}};
};

/// A field over `grid` whose value is the column, with no way to the last one.
inline detail::Scene field_of_columns(const Grid& grid) {
  return {.kind = detail::Scene::Kind::field,
          .grid = &grid,
          .value = [last = grid.width() - 1](Cell cell) { return cell.x == last ? -1.0 : cell.x; },
          .unit = "steps"};
}

}  // namespace gridwalk::test
