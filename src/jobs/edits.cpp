#include "jobs/edits.hpp"

#include "jobs/document.hpp"

namespace gridwalk::jobs {
namespace {

/// With thin walls a walker's cells are not side by side in the grid.
template <class IsOpen>
void set_rooms(Map& map, Rect area, IsOpen is_open) {
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x)
      map.grid.set_open(in_grid(map, {area.x + x, area.y + y}), is_open(Cell{x, y}));
  }
}

}  // namespace

void check_edit(const Map& map, Rect area, bool sets_costs) {
  const Cell size = size_of(map);
  const Cell corner{area.x, area.y};
  check_inside(corner, size.x, size.y);
  if (area.width < 0 || area.height < 0 || area.width > size.x - area.x || area.height > size.y - area.y) {
    throw Error(concat("a rectangle of ", area.width, 'x', area.height, " at ", corner,
                       " does not fit the map, which is ", size.x, 'x', size.y, '.'));
  }
  if (sets_costs && !map.costs) {
    throw Error(
        concat("this map has no costs. Make it with ", Hint::name("cost"), "=..., and then change them."));
  }
}

Rect area_of(const Patch& patch, Cell corner) {
  if (patch.cells) return {corner.x, corner.y, patch.cells->width(), patch.cells->height()};
  return {corner.x, corner.y, patch.costs ? patch.costs->width() : 0,
          patch.costs ? patch.costs->height() : 0};
}

void fill(Map& map, Rect area, std::optional<bool> open, std::optional<double> cost) {
  check_edit(map, area, cost.has_value());
  // One cell has an edit of its own, which is quicker.
  const bool one = area.width == 1 && area.height == 1;
  if (cost) one ? map.costs->set({area.x, area.y}, *cost) : map.costs->fill(area, *cost);
  if (!open) return;
  if (one || map.rules.thin_walls) return set_rooms(map, area, [&](Cell) { return *open; });
  map.grid.fill(area, *open);
}

void paste(Map& map, Cell corner, const Patch& patch) {
  const Rect area = area_of(patch, corner);
  check_edit(map, area, patch.costs.has_value());
  if (patch.costs) map.costs->paste(corner, *patch.costs);
  if (!patch.cells) return;
  if (map.rules.thin_walls)
    return set_rooms(map, area, [&](Cell cell) { return patch.cells->is_open(cell); });
  map.grid.paste(corner, *patch.cells);
}

void inflate(Map& map, const Inflation& inflation, const Rules& rules) {
  map.costs = map.costs ? gridwalk::inflate(map.grid, *map.costs, inflation, rules)
                        : gridwalk::inflate(map.grid, inflation, rules);
}

}  // namespace gridwalk::jobs
