#include "jobs/routing/field.hpp"

#include <utility>

namespace gridwalk::jobs {
namespace {

const char* field_unit(const RuledMap& map) {
  if (map.map().costs) return "cost";
  if (map.world) return "metres";
  return map.rules.moves == Moves::four ? "steps" : "distance";
}

}  // namespace

Answer field(const FieldRequest& request, Listener& listener) {
  const RuledMap map = read_ruled_map(request.map, request.from, {}, false, listener);
  std::vector<Cell> sources = starts_on(map, request.from);
  const auto made = std::make_shared<const Field>(
      router_for(map.map(), map.rules).field(sources, request.limit / map.cell_side()));
  return field_answer(map, made, std::move(sources));
}

Answer field_answer(const RuledMap& map, const std::shared_ptr<const Field>& field,
                    std::vector<Cell> sources) {
  const detail::Values values{field->width(), field->height(), [field, side = map.cell_side()](Cell cell) {
                                const double value = field->at(cell);
                                return value < 0 ? value : value * side;
                              }};
  return {.field = [field] { return *field; },
          .text = [values](Sink& sink) { detail::write_values_text(values, sink); },
          .csv = [values](Sink& sink) { detail::write_values_csv(values, sink); },
          .json = [values](Sink& sink) { detail::write_values_json(values, sink); },
          .scene =
              [map, values, starts = std::move(sources)] {
                Scene scene = scene_of(*map.document);
                scene.kind = Scene::Kind::field;
                scene.starts = starts;
                scene.exits.clear();
                scene.value = values.at;
                scene.unit = field_unit(map);
                return keep(std::move(scene), map.document);
              }};
}

}  // namespace gridwalk::jobs
