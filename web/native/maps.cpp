// The maps and fields that JavaScript holds.

#include "maps.hpp"

#include <emscripten/bind.h>

#include <memory>
#include <utility>

#include "answers.hpp"
#include "guard.hpp"
#include "jobs/edits.hpp"
#include "requests.hpp"

namespace gridwalk::web {
namespace {

val make_map(const val& request) {
  Remarks remarks;
  Map map = document_of(Members(request), remarks).map;
  const Cell size = jobs::size_of(map);
  val result = remarks.result();
  result.set("width", size.x);
  result.set("height", size.y);
  result.set("start", map.start ? to_js(*map.start) : val::null());
  result.set("exits", to_js(map.exits));
  result.set("handle", handle_to(MapHandle{std::make_shared<Map>(std::move(map))}));
  return result;
}

val arrays_of(const MapHandle& held) { return to_js(*held.map); }

bool is_open_at(const MapHandle& held, int x, int y) {
  const Cell size = jobs::size_of(*held.map);
  return x >= 0 && y >= 0 && x < size.x && y < size.y &&
         held.map->grid.is_open(jobs::in_grid(*held.map, {x, y}));
}

double cost_at(const MapHandle& held, int x, int y) {
  const Cell size = jobs::size_of(*held.map);
  jobs::check_inside({x, y}, size.x, size.y);
  return held.map->costs ? held.map->costs->at({x, y}) : 1;
}

void fill_open(MapHandle& held, int x, int y, int width, int height, bool open) {
  jobs::fill(*held.map, {x, y, width, height}, open, {});
}

void fill_cost(MapHandle& held, int x, int y, int width, int height, double cost) {
  jobs::fill(*held.map, {x, y, width, height}, {}, cost);
}

void paste_map(MapHandle& held, int x, int y, const MapHandle& patch) {
  if (patch.map->rules.thin_walls) throw Error("wall art cannot be pasted: a patch's walls must be cells.");
  jobs::paste(*held.map, {x, y}, {patch.map->grid, patch.map->costs});
}

int field_width(const Field& field) { return field.width(); }
int field_height(const Field& field) { return field.height(); }
double field_at(const Field& field, int x, int y) { return field.at({x, y}); }
val field_values(const Field& field) { return typed_array(field.values()); }
val field_next_cells(const Field& field) { return coordinates(field.next_cells()); }

val field_next(const Field& field, int x, int y) {
  const std::optional<Cell> next = field.next({x, y});
  return next ? to_js(*next) : val::null();
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps) {
  emscripten::function("makeMap", guarded<make_map>);
  emscripten::class_<MapHandle>("MapHandle")
      .function("arrays", guarded<arrays_of>)
      .function("isOpen", guarded<is_open_at>)
      .function("costAt", guarded<cost_at>)
      .function("fillOpen", guarded<fill_open>)
      .function("fillCost", guarded<fill_cost>)
      .function("paste", guarded<paste_map>);
  emscripten::class_<Field>("FieldHandle")
      .function("width", &field_width)
      .function("height", &field_height)
      .function("at", guarded<field_at>)
      .function("next", guarded<field_next>)
      .function("values", guarded<field_values>)
      .function("nextCells", guarded<field_next_cells>);
}

}  // namespace gridwalk::web
