#include "results.hpp"

#include "casts.hpp"
#include "core/message.hpp"
#include "formats/results/result_writer.hpp"
#include "render/draw.hpp"
#include "render/scene/map_scene.hpp"
#include "search/centre.hpp"

namespace gridwalk::python {
namespace {

using detail::Scene;
using Draw = std::function<void(const Scene&)>;

Scene scene_of(const detail::Document& document) {
  return detail::scene_of(document.map, document.image ? &*document.image : nullptr);
}

class RouteOnMap final : public Setting<Route> {
 public:
  RouteOnMap(MapHandle map, bool centred) : map_(std::move(map)), centred_(centred) {}

  void write(const Route& route, detail::Sink& sink) const override {
    const std::shared_lock lock(map_->lock);
    map_->document.form ? map_->document.form->write(route, sink) : detail::write_route_summary(route, sink);
  }

  void stage(const Route& route, const Draw& draw) const override {
    const std::shared_lock lock(map_->lock);
    const detail::Document& document = map_->document;
    Scene scene = scene_of(document);
    const bool centred = centred_ && document.image && !document.map.world;
    const detail::CentreLine line =
        centred ? detail::centre_line(document.map.grid, route) : detail::CentreLine{route};
    scene.route = &line.route;
    scene.corridor = line.corridor;
    scene.starts = {route.front()};
    scene.exits = {route.back()};
    draw(scene);
  }

 private:
  MapHandle map_;
  bool centred_;
};

class FieldOnMap final : public Setting<Field> {
 public:
  FieldOnMap(MapHandle map, std::vector<Cell> sources) : map_(std::move(map)), sources_(std::move(sources)) {}

  void write(const Field& field, detail::Sink& sink) const override {
    detail::write_values_text({field.width(), field.height(), [&](Cell cell) { return field.at(cell); }},
                              sink);
  }

  void stage(const Field& field, const Draw& draw) const override {
    const std::shared_lock lock(map_->lock);
    Scene scene = scene_of(map_->document);
    scene.kind = Scene::Kind::field;
    scene.starts = sources_;
    scene.exits = {};
    scene.value = [&](Cell cell) { return field.at(cell); };
    scene.unit = "cost";
    draw(scene);
  }

 private:
  MapHandle map_;
  std::vector<Cell> sources_;
};

template <class Result>
std::string text_of(const Shown<Result>& shown) {
  detail::StringSink sink;
  shown.setting->write(shown.result, sink);
  return std::move(sink.text);
}

template <class Result>
py::bytes picture_of(const Shown<Result>& shown, const std::string& format, std::optional<int> scale) {
  const auto write = format == "png"   ? detail::write_png
                     : format == "svg" ? detail::write_svg
                                       : detail::write_gif;
  detail::StringSink sink;
  {
    const py::gil_scoped_release unlocked;
    shown.setting->stage(shown.result, [&](const Scene& scene) { write(scene, sink, {.scale = scale}); });
  }
  return sink.text;
}

py::list cells_of(const ShownRoute& route) {
  py::list cells(route.result.steps() + 1);
  std::size_t index = 0;
  for (const Cell cell : route.result) cells[index++] = py::cast(cell);
  return cells;
}

py::buffer_info buffer_of(const ShownField& shown) {
  const Field& field = shown.result;
  constexpr py::ssize_t size = sizeof(double);
  constexpr bool read_only = true;
  return {const_cast<double*>(field.values().data()),
          {field.height(), field.width()},
          {size * field.width(), size},
          read_only};
}

}  // namespace

std::shared_ptr<const Setting<Route>> route_setting(MapHandle map, bool centred) {
  return std::make_shared<RouteOnMap>(std::move(map), centred);
}

std::shared_ptr<const Setting<Field>> field_setting(MapHandle map, std::vector<Cell> sources) {
  return std::make_shared<FieldOnMap>(std::move(map), std::move(sources));
}

void bind_results(py::module_& module) {
  py::class_<ShownRoute>(module, "Route")
      .def_property_readonly("steps", [](const ShownRoute& route) { return route.result.steps(); })
      .def_property_readonly("cost", [](const ShownRoute& route) { return route.result.cost(); })
      .def_property_readonly("reached", [](const ShownRoute& route) { return route.result.reached(); })
      .def("turns",
           [](const ShownRoute& route) {
             return std::vector(route.result.turns().begin(), route.result.turns().end());
           })
      .def("cells", cells_of)
      .def("text", text_of<Route>, Unlocked())
      .def("picture", picture_of<Route>);
  py::class_<ShownField>(module, "Field", py::buffer_protocol())
      .def_buffer(buffer_of)
      .def_property_readonly(
          "size", [](const ShownField& field) { return Cell{field.result.width(), field.result.height()}; })
      .def("at", [](const ShownField& field, Cell cell) { return field.result.at(cell); })
      .def("next", [](const ShownField& field, Cell cell) { return field.result.next(cell); })
      .def("text", text_of<Field>, Unlocked())
      .def("picture", picture_of<Field>);
}

}  // namespace gridwalk::python
