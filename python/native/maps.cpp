#include <cmath>
#include <cstring>
#include <mutex>

#include "casts.hpp"
#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/map_ends.hpp"
#include "core/message.hpp"
#include "formats/read_document.hpp"
#include "shared_map.hpp"

namespace gridwalk::python {
namespace {

using detail::in_grid;

/// Calls `visit(cell, value)` for each element of a two-dimensional buffer of `Value`, whatever its strides.
template <class Value, class Visit>
void visit_as(const py::buffer_info& array, Visit visit) {
  for (int y = 0; y < array.shape[0]; ++y) {
    const char* element = static_cast<const char*>(array.ptr) + y * array.strides[0];
    for (int x = 0; x < array.shape[1]; ++x) {
      Value value;
      std::memcpy(&value, element + x * array.strides[1], sizeof value);
      visit(Cell{x, y}, static_cast<double>(value));
    }
  }
}

/// The Python side converts every array to one of these two types.
template <class Visit>
void visit_array(const py::buffer_info& array, Visit visit) {
  if (array.format == "?") return visit_as<std::uint8_t>(array, visit);
  if (array.format == "d" || array.format == "=d") return visit_as<double>(array, visit);
  throw py::type_error("an array of bool or float64 is needed");
}

py::buffer_info plane_of(const py::buffer& buffer) {
  py::buffer_info array = buffer.request();
  if (array.ndim != 2)
    throw Error(detail::concat("an array needs two dimensions, [y, x], not ", array.ndim, '.'));
  detail::check_size(array.shape[1], array.shape[0]);
  return array;
}

MapHandle map_of_arrays(const py::buffer& floor, const std::optional<py::buffer>& costs) {
  const py::buffer_info cells = plane_of(floor);
  Map map{.grid = Grid(static_cast<int>(cells.shape[1]), static_cast<int>(cells.shape[0]), false)};
  visit_array(cells, [&](Cell cell, double value) {
    if (std::isnan(value))
      throw Error(detail::concat("the cell ", cell, " is NaN, which is neither floor nor wall."));
    detail::GridBits::fill(map.grid, cell, value != 0);
  });
  if (!costs) return share({std::move(map)});
  const py::buffer_info values = plane_of(*costs);
  if (values.shape != cells.shape) {
    throw Error(detail::concat("the costs are ", values.shape[1], 'x', values.shape[0], ", but the map is ",
                               cells.shape[1], 'x', cells.shape[0], '.'));
  }
  map.costs.emplace(map.grid.width(), map.grid.height());
  visit_array(values, [&](Cell cell, double value) {
    if (map.grid.is_open(cell)) map.costs->set(cell, value);
  });
  return share({std::move(map)});
}

MapHandle map_of_input(detail::Input input, const ReadOptions& options) {
  MapHandle map = share(detail::read_document(input, {.options = options}));
  map->source = std::move(input);
  map->options = options;
  return map;
}

Cell size_of(const SharedMap& shared) {
  const Map& map = shared.document.map;
  const int pitch = map.rules.thin_walls ? 2 : 1;
  return {map.grid.width() / pitch, map.grid.height() / pitch};
}

/// An edited map no longer looks like its file.
template <class Change>
void edit(SharedMap& shared, Cell cell, Change change) {
  check_not_in_progress();
  const std::unique_lock lock(shared.lock);
  detail::check_inside(cell, size_of(shared).x, size_of(shared).y);
  change(shared.document.map);
  shared.source.reset();
  shared.document.form.reset();
  shared.document.image.reset();
}

void set_open(SharedMap& shared, Cell cell, bool open) {
  edit(shared, cell, [&](Map& map) { map.grid.set_open(in_grid(map, cell), open); });
}

void set_cost(SharedMap& shared, Cell cell, double cost) {
  edit(shared, cell, [&](Map& map) {
    if (!map.costs) throw Error("this map has no costs. Make it with costs=..., and then change them.");
    map.costs->set(cell, cost);
  });
}

bool is_open(const SharedMap& shared, Cell cell) {
  const std::shared_lock lock(shared.lock);
  const Map& map = shared.document.map;
  return map.grid.contains(cell) && map.grid.is_open(in_grid(map, cell));
}

double cost_at(const SharedMap& shared, Cell cell) {
  const std::shared_lock lock(shared.lock);
  detail::check_inside(cell, size_of(shared).x, size_of(shared).y);
  return shared.document.map.costs ? shared.document.map.costs->at(cell) : 1;
}

/// A byte for each cell, row by row.
py::bytearray floor_bytes(const SharedMap& shared) {
  std::string bytes;
  {
    const py::gil_scoped_release unlocked;
    const std::shared_lock lock(shared.lock);
    const Map& map = shared.document.map;
    for (int y = 0; y < size_of(shared).y; ++y) {
      for (int x = 0; x < size_of(shared).x; ++x)
        bytes += static_cast<char>(map.grid.is_open(in_grid(map, {x, y})));
    }
  }
  return {bytes.data(), bytes.size()};
}

}  // namespace

MapHandle share(detail::Document document) {
  auto map = std::make_shared<SharedMap>();
  map->document = std::move(document);
  return map;
}

detail::Input input_of(std::string bytes, std::string name) {
  const auto owned = std::make_shared<const std::string>(std::move(bytes));
  return {std::move(name), *owned, owned};
}

void bind_maps(py::module_& module) {
  module.def("check_size",
             [](std::int64_t width, std::int64_t height) { detail::check_size(width, height); });
  py::class_<detail::Input>(module, "Input")
      .def(py::init([](std::string bytes) { return input_of(std::move(bytes)); }))
      // A copy, since a mapped file could change while Python still holds the map.
      .def_static(
          "read",
          [](const std::string& path) { return input_of(std::string(detail::read_input(path).bytes), path); },
          Unlocked());
  py::class_<ReadOptions>(module, "ReadOptions")
      .def(py::init())
      .def(py::init<std::vector<std::string>, std::string, std::string, std::map<std::string, double>, bool,
                    std::optional<int>, bool, Unknown>());
  py::class_<World>(module, "World", "How a ROS map lies in the world, in metres.")
      .def_readonly("resolution", &World::resolution)
      .def_readonly("yaw", &World::yaw)
      .def_property_readonly("origin",
                             [](const World& world) { return std::pair{world.origin.x, world.origin.y}; })
      .def(
          "to_cell",
          [](const World& world, std::pair<double, double> point) {
            return world.to_cell({point.first, point.second});
          },
          py::arg("point"))
      .def(
          "to_point",
          [](const World& world, Cell cell) {
            return std::pair{world.to_point(cell).x, world.to_point(cell).y};
          },
          py::arg("cell"));
  py::class_<SharedMap, MapHandle>(module, "Map")
      .def_static("of_arrays", map_of_arrays)
      .def_static("of_input", map_of_input, Unlocked())
      .def_property_readonly("size", size_of)
      .def_property_readonly("start", [](const SharedMap& shared) { return shared.document.map.start; })
      .def_property_readonly("exits", [](const SharedMap& shared) { return shared.document.map.exits; })
      .def_property_readonly("world", [](const SharedMap& shared) { return shared.document.map.world; })
      .def("is_open", is_open, Unlocked())
      .def("set_open", set_open, Unlocked())
      .def("cost_at", cost_at, Unlocked())
      .def("set_cost", set_cost, Unlocked())
      .def("floor_bytes", floor_bytes);
}

}  // namespace gridwalk::python
