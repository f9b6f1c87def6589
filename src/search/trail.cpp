#include "gridwalk/trail.hpp"

#include <queue>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/message.hpp"
#include "core/wind.hpp"
#include "gridwalk/escape.hpp"
#include "search/crumbs.hpp"

namespace gridwalk {

std::optional<Route> trail(const Grid& crumbs, Cell children, Cell house) {
  const detail::CrumbMaze maze(crumbs, children, house);
  if (maze.exits.empty()) return std::nullopt;
  return escape(maze.floor, children, maze.exits);
}

namespace detail {

CrumbMaze::CrumbMaze(const Grid& crumbs, Cell children, Cell house) : floor(crumbs) {
  check_inside(children, floor.width(), floor.height(), "the children's cell");
  check_inside(house, floor.width(), floor.height(), "the house");
  if (children == house) throw Error(concat("the children and the house are both at ", house, '.'));
  GridBits::fill(floor, children, true);
  for (const Wind side : winds) {
    if (floor.is_open(neighbour(house, side))) exits.push_back(neighbour(house, side));
  }
}

// A shortest walk never comes back beside itself, so the only eaten crumb beside a cell is the one before it.
std::optional<Cell> first_fork(const Grid& crumbs, const Route& walk) {
  Cell before = walk.front();
  for (const Cell cell : walk) {
    if (cell == walk.back()) break;
    int choices = 0;
    for (const Wind side : winds) {
      const Cell next = neighbour(cell, side);
      if (next != before && crumbs.is_open(next)) ++choices;
    }
    if (choices > 1) return cell;
    before = cell;
  }
  return std::nullopt;
}

Cell last_crumb(const Grid& crumbs, Cell children) {
  Grid left = crumbs;
  GridBits::fill(left, children, false);
  std::queue<Cell> queue({children});
  Cell last = children;
  for (; !queue.empty(); queue.pop()) {
    last = queue.front();
    for (const Wind side : winds) {
      const Cell next = neighbour(last, side);
      if (!left.is_open(next)) continue;
      GridBits::fill(left, next, false);
      queue.push(next);
    }
  }
  return last;
}

}  // namespace detail
}  // namespace gridwalk
