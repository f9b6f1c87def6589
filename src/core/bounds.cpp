#include "core/bounds.hpp"

#include "core/messages/message.hpp"

namespace gridwalk::detail {

void check_size(std::int64_t width, std::int64_t height, const Place& place) {
  if (width < 0 || height < 0) throw Error(place, concat("a map cannot be ", width, 'x', height, '.'));
  if (height > 0 && width > max_cells / height) {
    throw Error(place,
                concat("a map of ", width, 'x', height, " is past the limit of ", max_cells, " cells."));
  }
  if (width > max_side || height > max_side) {
    throw Error(
        place, concat("a map of ", width, 'x', height, " is past the limit of ", max_side, " cells a side."));
  }
}

void check_inside(Cell cell, int width, int height, std::string_view role) {
  if (cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height) return;
  throw Error(concat(role, ' ', cell, " is off the map, which is ", width, 'x', height,
                     ". A cell is X,Y: column then row, from 0."));
}

void check_open(Cell cell, const Grid& grid, std::string_view role) {
  if (grid.is_open(cell)) return;
  check_inside(cell, grid.width(), grid.height(), role);
  throw Error(concat(role, ' ', cell, " is in a wall. A cell is X,Y: column then row, from 0."));
}

}  // namespace gridwalk::detail
