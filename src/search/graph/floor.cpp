#include "search/graph/floor.hpp"

#include "core/bounds.hpp"
#include "core/message.hpp"

namespace gridwalk::detail {

Floor::Floor(const Grid& map, const Rules& rules)
    : map_(map), grid_(&map), rules_(rules), shift_(rules.thin_walls ? 1 : 0) {
  if (rules.thin_walls) grid_ = &posts_.emplace(map).grid();
  if (rules.radius > 0) grid_ = &clearance_.emplace(*grid_, rules.radius * (1 + shift_)).clear();
}

void Floor::refuse(Cell cell, std::string_view role) const {
  check_inside(cell, width(), height(), role);
  if (map_.is_open(on_grid(cell))) {
    throw Error(concat(role, ' ', cell, " is within the radius of a wall or of the map's edge. ",
                       "Move it, or use a smaller radius."));
  }
  throw Error(concat(role, ' ', cell, " is in a wall. A cell is X,Y: column then row, from 0."));
}

}  // namespace gridwalk::detail
