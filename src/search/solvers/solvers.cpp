#include "search/solvers/solvers.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/message.hpp"
#include "core/route_builder.hpp"
#include "search/solvers/methods.hpp"

namespace gridwalk::detail {

std::vector<Cell> textbook::follow_back(const Maze& maze, const CellTable<Direction>& arrived_by, Cell exit) {
  std::vector<Cell> cells{exit};
  while (cells.back() != maze.start()) cells.push_back(moved(cells.back(), arrived_by[cells.back()], -1));
  std::reverse(cells.begin(), cells.end());
  return cells;
}

TracedRoute solve_by_textbook(const Grid& floor, Cell start, std::span<const Cell> exits, Solver solver,
                              Keep keep, bool thin_walls) {
  if (!is_textbook(solver)) {
    throw Error(concat("only backtracking, breadth-first and a-star keep a trace. Choose one, such as ",
                       Hint::choice("solver", "backtracking"), '.'));
  }
  const textbook::Maze maze(floor, thin_walls, start, exits);
  textbook::Recorder recorder(maze, keep);
  const auto method = solver == Solver::backtracking    ? textbook::backtracking
                      : solver == Solver::breadth_first ? textbook::breadth_first
                                                        : textbook::a_star;
  const std::vector<Cell> cells = method(maze, recorder);

  TracedRoute traced{.trace = std::move(recorder).trace()};
  if (cells.empty()) return traced;
  RouteBuilder route(start);
  for (const Cell cell : cells) route.go(cell);
  traced.route = route.finish();
  return traced;
}

}  // namespace gridwalk::detail
