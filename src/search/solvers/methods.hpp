#pragma once

// Each gives the cells of the shortest route from the start to the nearest exit, or none if there is no
// route. Of several routes, each gives the first in the order north, south, west, east.

#include <vector>

#include "search/solvers/recorder.hpp"

namespace gridwalk::detail::textbook {

/// O(cells²) time where there are loops, and O(cells) where there are none.
[[nodiscard]] std::vector<Cell> backtracking(const Maze& maze, Recorder& recorder);
/// O(cells) time.
[[nodiscard]] std::vector<Cell> breadth_first(const Maze& maze, Recorder& recorder);
[[nodiscard]] std::vector<Cell> a_star(const Maze& maze, Recorder& recorder);

/// The route to `exit`, from the direction in which a search stepped onto each cell.
[[nodiscard]] std::vector<Cell> follow_back(const Maze& maze, const CellTable<Direction>& arrived_by,
                                            Cell exit);

}  // namespace gridwalk::detail::textbook
