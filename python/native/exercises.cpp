// The three exercises, and dodging.

#include "casts.hpp"
#include "formats/exercises/dodge_text.hpp"
#include "formats/exercises/forecast_text.hpp"
#include "formats/exercises/trail_text.hpp"
#include "formats/pictures/mask.hpp"
#include "formats/read_document.hpp"
#include "gridwalk/escape.hpp"
#include "render/scene/weather_scenes.hpp"
#include "results.hpp"

namespace gridwalk::python {
namespace {

using detail::Input;
using detail::Scene;
using detail::Sink;
using Draw = std::function<void(const Scene&)>;
/// A route if there is one, and a doubt to tell the caller.
using Answer = std::pair<std::optional<ShownRoute>, std::optional<std::string>>;

struct ForecastSetting final : Setting<Field> {
  ForecastSetting(Grid clear, Weather how) : sky(std::move(clear)), weather(how) {}

  void write(const Field& /*field*/, Sink& sink) const override {
    detail::write_forecast(sky, weather, sink);
  }

  void stage(const Field& field, const Draw& draw) const override {
    Scene scene = detail::forecast_scene(sky, weather);
    scene.value = [&](Cell cell) { return field.at(cell); };
    draw(scene);
  }

  Grid sky;
  Weather weather;
};

struct TrailSetting final : Setting<Route> {
  explicit TrailSetting(const Input& input) : forest(detail::read_trail(detail::Text(input))) {}

  void write(const Route& walk, Sink& sink) const override { detail::write_trail(forest, walk, sink); }

  void stage(const Route& walk, const Draw& draw) const override {
    draw(detail::trail_scene(forest.floor, forest.crumbs, forest.house, walk));
  }

  detail::TrailMap forest;
};

struct DodgeSetting final : Setting<Route> {
  DodgeSetting(const Input& input, const detail::DodgeMapOptions& options, std::vector<Cell> via)
      : valley(detail::read_dodge(detail::Text(input), options)), stops(std::move(via)) {}

  void write(const Route& walk, Sink& sink) const override { detail::write_dodge(valley, walk, sink); }

  void stage(const Route& walk, const Draw& draw) const override {
    draw(detail::dodge_scene(valley.floor, valley.clouds, valley.exits, stops, walk));
  }

  detail::DodgeMap valley;
  std::vector<Cell> stops;
};

ShownField forecast_of(Grid sky, Weather weather) {
  const auto setting = std::make_shared<ForecastSetting>(std::move(sky), weather);
  return {forecast(setting->sky, weather), setting};
}

ShownField forecast_text(const Input& input, Wind wind, bool wrap) {
  return forecast_of(detail::read_forecast(detail::Text(input)), {wind, wrap});
}

/// `clouds` is a fresh map that is open under each cloud.
ShownField forecast_map(const SharedMap& clouds, Wind wind, bool wrap) {
  return forecast_of(detail::complement(clouds.document.map.grid), {wind, wrap});
}

Answer trail_text(const Input& input) {
  const auto setting = std::make_shared<TrailSetting>(input);
  const detail::TrailMap& forest = setting->forest;
  const std::optional<Route> walk = trail(forest.crumbs, forest.children, forest.house);
  return {shown(walk, setting), walk ? detail::fork_warning(forest, *walk) : std::nullopt};
}

Answer solve(detail::Document document, Solver solver) {
  const std::optional<Route> route = escape(document.map, solver);
  const auto warning = route && document.form ? document.form->warning(*route) : std::nullopt;
  return {shown(route, route_setting(share(std::move(document)), true)), warning};
}

Answer maze_input(const Input& input, std::optional<Cell> from, std::vector<Cell> to, Solver solver,
                  const ReadOptions& options) {
  return solve(detail::read_document(input, {options, true, from, std::move(to)}), solver);
}

/// A map that is still as it was read is read again as a maze, which finds a picture's gaps and margin.
Answer maze_map(const SharedMap& shared, std::optional<Cell> from, std::vector<Cell> to, Solver solver) {
  const std::shared_lock lock(shared.lock);
  if (shared.source) return maze_input(*shared.source, from, std::move(to), solver, shared.options);
  Map map = shared.document.map;
  if (from) map.start = from;
  if (!to.empty()) map.exits = std::move(to);
  return solve({std::move(map)}, solver);
}

std::optional<ShownRoute> dodge_text(const Input& input, Wind wind, bool wrap, std::optional<Cell> from,
                                     std::vector<Cell> to, const DodgeRules& rules) {
  const auto setting = std::make_shared<DodgeSetting>(
      input, detail::DodgeMapOptions{{wind, wrap}, from, std::move(to)}, rules.via);
  const detail::DodgeMap& valley = setting->valley;
  return shown(dodge(valley.floor, valley.clouds, valley.start, valley.exits, rules), setting);
}

/// The timetable is copied while the GIL is held, so that another thread may go on adding to it.
std::optional<ShownRoute> dodge_map(const MapHandle& shared, const Timetable& obstacles, Cell from,
                                    const std::vector<Cell>& to, const DodgeRules& rules) {
  const auto timetable = std::make_unique<const Timetable>(obstacles);
  const py::gil_scoped_release unlocked;
  const std::shared_lock lock(shared->lock);
  if (shared->document.map.rules.thin_walls)
    throw Error("dodge needs a map whose walls are cells, not wall art.");
  return shown(dodge(shared->document.map.grid, *timetable, from, to, rules), route_setting(shared, false));
}

}  // namespace

void bind_exercises(py::module_& module) {
  module.attr("default_horizon") = DodgeRules{}.horizon;
  py::class_<DodgeRules>(module, "DodgeRules")
      .def(py::init<std::vector<Cell>, bool, bool, std::int64_t, std::int64_t>());
  py::class_<Timetable>(module, "Timetable")
      .def(py::init())
      .def("block",
           [](Timetable& timetable, Cell cell, std::int64_t from, std::optional<std::int64_t> until) {
             timetable.block(cell, from, until.value_or(Timetable::forever));
           })
      .def("follow", [](Timetable& timetable, const std::vector<Cell>& cells, std::int64_t depart,
                        Afterwards then) { timetable.follow(cells, depart, then); })
      .def("covers", &Timetable::covers);
  module.def("forecast_text", forecast_text, Unlocked());
  module.def("forecast_map", forecast_map, Unlocked());
  module.def("trail_text", trail_text, Unlocked());
  module.def("maze_input", maze_input, Unlocked());
  module.def("maze_map", maze_map, Unlocked());
  module.def("dodge_text", dodge_text, Unlocked());
  module.def("dodge_map", dodge_map);
}

}  // namespace gridwalk::python
