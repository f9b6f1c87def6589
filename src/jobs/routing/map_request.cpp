#include "jobs/routing/map_request.hpp"

#include <utility>

#include "formats/results/world_writer.hpp"
#include "search/graph/floor.hpp"

namespace gridwalk::jobs {
namespace {

Cell whole_cell(Point point) { return {static_cast<int>(point.x), static_cast<int>(point.y)}; }

/// Why a walker cannot stand on `cell`, in terms that suit someone who thinks in metres.
Message obstacle_at(Cell cell, const RuledMap& map) {
  const Grid& grid = map.map().grid;
  if (!grid.contains(cell)) {
    return concat("off the map, whose cells run from ",
                  detail::point_text(map.world->to_point({0, grid.height() - 1})), " to ",
                  detail::point_text(map.world->to_point({grid.width() - 1, 0})), '.');
  }
  if (grid.is_open(cell)) {
    return concat("within the radius of a wall or of the map's edge. Move it, or use a smaller ",
                  Hint::name("radius"), '.');
  }
  return concat("in a wall or in unknown space. Move it, or open unknown space with ",
                Hint::choice("unknown", "free"), '.');
}

std::vector<Cell> locate(const char* option, const std::vector<Position>& positions, const RuledMap& map,
                         bool may_be_blocked) {
  std::optional<detail::Floor> floor;
  if (map.world) floor.emplace(map.map().grid, map.rules);
  std::vector<Cell> cells;
  for (const Position& position : positions) {
    const Cell cell = cells.emplace_back(map.cell_at(position.at));
    if (!floor || (may_be_blocked ? floor->contains(cell) : floor->is_open(cell))) continue;
    throw Error(concat(Hint{option, Hint::Kind::cell, position.text}, " (cell ", cell, ") is ",
                       obstacle_at(cell, map)));
  }
  return cells;
}

}  // namespace

Cell RuledMap::cell_at(Point point) const { return world ? world->to_cell(point) : whole_cell(point); }

RuledMap read_ruled_map(const MapRequest& request, const std::vector<Position>& from,
                        const std::vector<Position>& to, bool needs_ends, Listener& listener) {
  ReadRequest reading{.options = request.options, .needs_ends = needs_ends};
  if (!request.in_metres) {
    if (!from.empty()) reading.from = whole_cell(from.front().at);
    for (const Position& goal : to) reading.to.push_back(whole_cell(goal.at));
  }
  Document document = read_document(request.input, reading, listener);
  if (request.in_metres && !document.map.world) {
    throw Error(concat(Hint::name("world"),
                       " is for ROS maps, whose YAML file gives metres. Give that file, or use cells."));
  }
  RuledMap ruled{.world = request.in_metres ? document.map.world : std::nullopt};
  ruled.rules = rules_for(document.map, request.rules, listener, ruled.cell_side());
  ruled.document = std::make_shared<const Document>(std::move(document));
  return ruled;
}

std::vector<Cell> starts_on(const RuledMap& map, const std::vector<Position>& from) {
  if (!from.empty()) return locate("from", from, map, false);
  if (const std::optional<Cell> start = map.map().start) return {*start};
  throw Error(concat(Hint::cell("from"), " is needed, as the map has no single mark for a start."));
}

std::vector<Cell> goals_on(const RuledMap& map, const std::vector<Position>& to) {
  if (!to.empty()) return locate("to", to, map, map.rules.nearest);
  if (!map.map().exits.empty()) return map.map().exits;
  throw Error(concat(Hint::cell("to"), " is needed, as the map has no mark for an exit."));
}

}  // namespace gridwalk::jobs
