// A whole reading is one choice of the ends that a picture shows, with the user's put in. It is then scored
// by where they lie.

#include "formats/pictures/maze/readings.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/all_cells.hpp"

namespace gridwalk::detail {
namespace {

/// How far a given end is moved to reach a corridor, in pixels.
constexpr int longest_move = 100;

/// Puts in the ends that were given. One alone stands for the nearer of the picture's two.
void put_in_given_ends(PictureReading& reading, const Request& request) {
  const Outline& outline = reading.walls->outline;
  const Cell given = request.from ? *request.from : request.to[0];
  const auto away = [&](Cell end) { return distance_between(given, end); };
  const auto is_given = [&](Cell end) {
    const bool led_to = outline.margin.is_open(given) && !outline.gaps.empty();
    return led_to ? nearest_to(given, outline.gaps) == end
                  : away(end) <= 1.5 * reading.walls->floor->corridor.usual;
  };
  std::vector<Cell> others = reading.exits;
  if (!reading.start) {
    std::erase_if(others, is_given);
  } else if (reading.rule == by_centre ? !is_given(*reading.start)
             : others.size() == 1      ? away(others[0]) < away(*reading.start)
                                       : !request.from) {
    others = {*reading.start};
  }
  reading.exits = request.to.empty() ? others : request.to;
  reading.start = request.from ? request.from : others.size() == 1 ? std::optional(others[0]) : std::nullopt;
  reading.rule = "the cells given", reading.guessed = false;
}

/// Scores where the ends lie, and whether the floor joins them.
void score_places(PictureReading& reading) {
  const Enclosure& walls = *reading.walls;
  const double corridor = walls.floor->corridor.usual;
  bool at_gaps = true;
  double largest = 0;
  const auto room_of = [&](Cell end) {
    const Cell gap = walls.outline.gaps.empty() ? end : nearest_to(end, walls.outline.gaps);
    at_gaps = at_gaps && !walls.outline.gaps.empty() && distance_between(gap, end) < corridor;
    if (walls.outline.margin.is_open(end)) {
      const bool near = gap != end && distance_between(gap, end) <= 2 * corridor;
      reading.score += near ? feature::end_outside_gap : feature::end_far_outside;
      end = gap;
    }
    reading.score += feature::end_in_pocket * (2 * walls.room_area(end) < corridor * corridor);
    largest = std::max(largest, walls.room_area(end));
    return walls.rooms->at(end);
  };
  const std::optional<std::uint32_t> room = room_of(*reading.start);
  for (const Cell exit : reading.exits) reading.joined = (room_of(exit) == room && room) || reading.joined;
  const auto [start, exit] = std::pair(*reading.start, reading.exits[0]);
  double apart = corridor + (at_gaps ? walls.floor->wall.usual : corridor) / 2;
  // Two gaps with no wall between them are one.
  if (at_gaps && walls.open.is_open({(start.x + exit.x) / 2, (start.y + exit.y) / 2}))
    apart = std::max(apart, walls.outline.box.extent() / 8.0);
  if (reading.joined && reading.guessed && distance_between(start, exit) < apart)
    reading.score += feature::ends_side_by_side;
  const bool to_gap = std::ranges::count(walls.outline.gaps, exit) > 0;
  const bool neat = walls.floor->is_roomy() && walls.floor->raggedness() == 0;
  reading.score += feature::gaps_not_joined * (!reading.joined * (at_gaps ? (neat ? 0.25 : 1) : to_gap)) +
                   feature::ends_shut_in *
                       (!reading.joined && largest < std::min(2 * corridor * corridor, walls.area / 8)) +
                   feature::floor_unreached * (1 - largest / walls.area);
}

}  // namespace

std::optional<Cell> on_corridor(const Enclosure& walls, Cell end) {
  const int corridor = walls.floor->corridor.usual;
  const bool outside = walls.outline.margin.is_open(end);
  const double least = walls.floor->is_roomy() ? corridor / 8.0 * corridor : 1;
  const auto is_corridor = [&](Cell cell) {
    return walls.open.is_open(cell) && (!walls.rooms || walls.room_area(cell) >= least);
  };
  if (outside ? walls.open.is_open(end) && !walls.outline.gaps.empty() : is_corridor(end)) return end;
  // With a pixel or two a cell, the neighbour is another cell.
  const int reach = corridor < 3 ? 0 : std::min(corridor + walls.floor->wall.usual, longest_move);
  std::vector<Cell> near;
  for (const auto [x, y] : AllCells{2 * reach + 1, 2 * reach + 1})
    near.push_back({end.x - reach + x, end.y - reach + y});
  std::erase_if(near, std::not_fn(is_corridor));
  if (!near.empty()) return nearest_to(end, near);
  return !outside && walls.open.is_open(end) ? std::optional(end) : std::nullopt;
}

void add_readings(std::vector<PictureReading>& readings, const Enclosure& walls, const Request& request) {
  Request moved = request;
  LogOdds score = walls.score;
  bool in_wall = false;
  bool outside = false;
  const auto move = [&](Cell& end) {
    const std::optional<Cell> near = on_corridor(walls, end);
    if (!near) (walls.open.is_open(end) ? outside : in_wall) = true;
    if (near != end) score += feature::end_moved;
    end = near.value_or(end);
  };
  if (moved.from) move(*moved.from);
  std::ranges::for_each(moved.to, move);
  // An end far outside a closed wall says that the wall is only an obstacle.
  if (outside) return;
  for (PictureReading& reading : list_ends(walls)) {
    if (moved.from || !moved.to.empty()) put_in_given_ends(reading, moved);
    if (!reading.start || reading.exits.empty()) reading = {&walls};
    if (in_wall) reading.start.reset();
    reading.score += score;
    if (reading.start && walls.rooms) score_places(reading);
    // A dark floor that was asked for does not make a picture less like a maze.
    const LogOdds least = (reading.guessed ? feature::least_for_a_guess : feature::least_for_ends) +
                          feature::dark_floor * request.options.invert;
    if (walls.rooms && reading.score < least && !request.from && request.to.empty()) reading.start.reset();
    readings.insert(std::ranges::upper_bound(readings, reading.score, std::greater(), &PictureReading::score),
                    reading);
  }
}

}  // namespace gridwalk::detail
