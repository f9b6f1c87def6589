#include "gridwalk/trail.hpp"

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/messages/message.hpp"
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

}  // namespace detail
}  // namespace gridwalk
