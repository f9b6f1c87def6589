#include "flags/end_flags.hpp"

#include <cmath>
#include <string_view>

#include "core/message.hpp"
#include "formats/results/world_writer.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "search/graph/floor.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;
using detail::quote;

std::optional<Point> to_point(std::string_view word) {
  const std::size_t comma = word.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto x = detail::to_number(detail::trim(word.substr(0, comma)));
  const auto y = detail::to_number(detail::trim(word.substr(comma + 1)));
  if (!x || !y || !std::isfinite(*x) || !std::isfinite(*y)) return std::nullopt;
  return Point{*x, *y};
}

std::vector<Cell> parse_cells(std::string_view flag, const std::vector<std::string>& words) {
  std::vector<Cell> cells;
  for (const std::string& word : words) {
    try {
      cells.push_back(parse_cell(word));
    } catch (const Error& error) {
      const bool may_be_metres = to_point(word) && word.find('.') != std::string::npos;
      throw Error(
          concat(flag, ": ", error.cause(), may_be_metres ? " For metres on a ROS map, add --world." : ""));
    }
  }
  return cells;
}

/// Why a walker cannot stand on `cell`, in terms that suit someone who thinks in metres.
std::string obstacle_at(Cell cell, const detail::Floor& floor, const World& world) {
  if (!floor.contains(cell)) {
    const Point first = world.to_point({0, floor.height() - 1});
    const Point last = world.to_point({floor.width() - 1, 0});
    return concat("off the map, whose cells run from ", detail::point_text(first), " to ",
                  detail::point_text(last), '.');
  }
  if (floor.map().is_open(cell)) {
    return "within the radius of a wall or of the map's edge. Move it, or use a smaller --radius.";
  }
  return "in a wall or in unknown space. Move it, or open unknown space with --unknown free.";
}

std::vector<Cell> locate(std::string_view flag, const std::vector<std::string>& words, const Map& map,
                         const Rules& rules, bool may_be_blocked) {
  const detail::Floor floor(map.grid, rules);
  std::vector<Cell> cells;
  for (const std::string& word : words) {
    const std::optional<Point> point = to_point(word);
    if (!point)
      throw Error(concat(flag, ": ", quote(word), " is not a point. With --world, give X,Y in metres."));
    const Cell cell = cells.emplace_back(map.world->to_cell(*point));
    if (may_be_blocked ? floor.contains(cell) : floor.is_open(cell)) continue;
    throw Error(concat(flag, ' ', word, " (cell ", cell, ") is ", obstacle_at(cell, floor, *map.world)));
  }
  return cells;
}

}  // namespace

void EndFlags::declare_starts(Flags& flags, const std::string& from_help) {
  flags.add("--from", "X,Y", from_help, [this](const std::string& word) { from_.push_back(word); })
      .repeatable();
}

void EndFlags::declare_goals(Flags& flags) {
  flags
      .add("--to", "X,Y", "A goal. The default is the exits that the map shows.",
           [this](const std::string& word) { to_.push_back(word); })
      .repeatable();
}

void EndFlags::declare_world(Flags& flags) {
  flags.toggle("--world", "On a ROS map, coordinates, the radius and costs are in metres.", in_metres_);
}

detail::Request EndFlags::request() const {
  if (in_metres_) return {};
  const std::vector<Cell> from = parse_cells("--from", from_);
  return {.from = from.empty() ? std::nullopt : std::optional{from.front()}, .to = parse_cells("--to", to_)};
}

std::optional<World> EndFlags::world(const Map& map) const {
  if (!in_metres_) return std::nullopt;
  if (!map.world)
    throw Error("--world is for ROS maps, whose YAML file gives metres. Give that file, or use cells.");
  return map.world;
}

std::vector<Cell> EndFlags::starts(const Map& map, const Rules& rules) const {
  if (!from_.empty())
    return world(map) ? locate("--from", from_, map, rules, false) : parse_cells("--from", from_);
  if (!map.start) throw Error("--from X,Y is needed, as the map has no single mark for a start.");
  return {*map.start};
}

std::vector<Cell> EndFlags::goals(const Map& map, const Rules& rules) const {
  if (!to_.empty())
    return world(map) ? locate("--to", to_, map, rules, rules.nearest) : parse_cells("--to", to_);
  if (map.exits.empty()) throw Error("--to X,Y is needed, as the map has no mark for an exit.");
  return map.exits;
}

}  // namespace gridwalk::cli
