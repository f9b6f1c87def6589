#include "core/map_ends.hpp"

#include "core/bounds.hpp"
#include "core/messages/message.hpp"

namespace gridwalk::detail {
namespace {

void check_end(const Map& map, Cell cell, std::string_view role) {
  if (!map.rules.thin_walls) return check_open(cell, map.grid, role);
  check_inside(cell, map.grid.width() / 2, map.grid.height() / 2, role);
  if (!map.grid.is_open(in_grid(map, cell))) throw Error(concat(role, ' ', cell, " is in a wall."));
}

}  // namespace

void check_ends(const Map& map, const Place& place) {
  if (!map.start || map.exits.empty()) {
    const Hint from = Hint::cell("from");
    const Hint to = Hint::cell("to");
    const Message wanted = map.start           ? concat(to)
                           : map.exits.empty() ? concat(from, " and ", to)
                                               : concat(from);
    throw Error(place, concat("the map shows no ", map.start ? "exit" : "start", ". Give ", wanted, '.'));
  }
  check_end(map, *map.start, "the start");
  for (const Cell exit : map.exits) {
    // A maze may have millions, so the plain case makes no call.
    if (map.rules.thin_walls || !map.grid.is_open(exit)) check_end(map, exit, "the exit");
  }
}

}  // namespace gridwalk::detail
