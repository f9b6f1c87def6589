#include <string>
#include <utility>

#include "calls.hpp"
#include "options.hpp"

using namespace gridwalk;
using namespace gridwalk::c;

namespace {

Layers& layers_of(const gridwalk_map* map) { return *required(map, "map").layers; }

Rect whole_of(const Grid& grid) { return {0, 0, grid.width(), grid.height()}; }

Costs& costs_of(gridwalk_map* map) {
  std::optional<Costs>& costs = layers_of(map).costs;
  if (!costs) throw Error("the map has no costs. Call gridwalk_map_add_costs first.");
  return *costs;
}

void replace_costs(gridwalk_map* map, Costs costs) {
  Layers& layers = layers_of(map);
  if (layers.costs) return layers.costs->paste({0, 0}, costs);
  if (map->layers.use_count() > 1) {
    throw Error(
        "a router was made while this map had no costs, and would not see them. Add the costs first.");
  }
  layers.costs = std::move(costs);
}

void check_on_map(const Grid& grid, gridwalk_cell cell) {
  if (grid.contains(from_c(cell))) return;
  throw Error("the cell " + std::to_string(cell.x) + ',' + std::to_string(cell.y) + " is off the map.");
}

}  // namespace

gridwalk_status gridwalk_map_create(int32_t width, int32_t height, const uint8_t* open, size_t count,
                                    gridwalk_map** map) {
  return guarded([&] {
    gridwalk_map*& made = cleared(map, "map");
    Grid grid(width, height);
    if (open != nullptr) grid.paste(whole_of(grid), {open, count});
    made = new gridwalk_map{std::make_shared<Layers>(Layers{std::move(grid)})};
  });
}

void gridwalk_map_destroy(gridwalk_map* map) { delete map; }

gridwalk_status gridwalk_map_add_costs(gridwalk_map* map, const double* costs, size_t count) {
  return guarded([&] {
    const Grid& grid = layers_of(map).grid;
    Costs layer(grid.width(), grid.height());
    if (costs != nullptr) layer.paste(whole_of(grid), {costs, count});
    replace_costs(map, std::move(layer));
  });
}

gridwalk_status gridwalk_map_inflate(gridwalk_map* map, const gridwalk_inflation* inflation,
                                     const gridwalk_rules* rules) {
  return guarded([&] {
    const auto& [grid, costs] = layers_of(map);
    replace_costs(map, costs ? inflate(grid, *costs, from_c(inflation), from_c(rules))
                             : inflate(grid, from_c(inflation), from_c(rules)));
  });
}

gridwalk_status gridwalk_map_size(const gridwalk_map* map, int32_t* width, int32_t* height) {
  return guarded([&] {
    required(width, "width") = layers_of(map).grid.width();
    required(height, "height") = layers_of(map).grid.height();
  });
}

gridwalk_status gridwalk_map_is_open(const gridwalk_map* map, gridwalk_cell cell, int32_t* open) {
  return guarded([&] {
    check_on_map(layers_of(map).grid, cell);
    required(open, "open") = layers_of(map).grid.is_open(from_c(cell));
  });
}

gridwalk_status gridwalk_map_cost(const gridwalk_map* map, gridwalk_cell cell, double* cost) {
  return guarded([&] {
    const auto& [grid, costs] = layers_of(map);
    if (!costs) check_on_map(grid, cell);
    required(cost, "cost") = costs ? costs->at(from_c(cell)) : 1;
  });
}

gridwalk_status gridwalk_map_set_open(gridwalk_map* map, gridwalk_cell cell, int32_t open) {
  return guarded([&] { layers_of(map).grid.set_open(from_c(cell), open != 0); });
}

gridwalk_status gridwalk_map_set_cost(gridwalk_map* map, gridwalk_cell cell, double cost) {
  return guarded([&] { costs_of(map).set(from_c(cell), cost); });
}

gridwalk_status gridwalk_map_fill_open(gridwalk_map* map, gridwalk_rect area, int32_t open) {
  return guarded([&] { layers_of(map).grid.fill(from_c(area), open != 0); });
}

gridwalk_status gridwalk_map_fill_cost(gridwalk_map* map, gridwalk_rect area, double cost) {
  return guarded([&] { costs_of(map).fill(from_c(area), cost); });
}

gridwalk_status gridwalk_map_paste_open(gridwalk_map* map, gridwalk_rect area, const uint8_t* open,
                                        size_t count) {
  return guarded(
      [&] { layers_of(map).grid.paste(from_c(area), items_of<std::uint8_t>(open, count, "open")); });
}

gridwalk_status gridwalk_map_paste_costs(gridwalk_map* map, gridwalk_rect area, const double* costs,
                                         size_t count) {
  return guarded([&] { costs_of(map).paste(from_c(area), items_of<double>(costs, count, "costs")); });
}
