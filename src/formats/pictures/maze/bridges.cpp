// A bridge is drawn as two lines across the corridor that passes under it. They are far thinner than the
// walls, or single where the walls are double. Drawn in any other way, bridges still cut the floor into many
// pieces.

#include "formats/pictures/maze/bridges.hpp"

#include <algorithm>
#include <optional>

namespace gridwalk::detail {
namespace {

/// Narrower corridors, or thinner walls, leave no room to draw a bridge's sides differently.
constexpr int least_width = 4;
/// Where fewer of the walls are alike, a thin line means nothing.
constexpr double least_steadiness = 0.6;
/// An end in a room of fewer cells than this has been walled in on purpose.
constexpr double sealed_room = 5;

/// Whether a route would be much shorter, or there would be one at all, without the thin lines.
bool has_way_under(const PictureReading& reading) {
  const Enclosure& walls = *reading.walls;
  // The hollows of double walls may outnumber the corridors, so those are measured where the start is.
  Grid room(walls.open.width(), walls.open.height(), false);
  const auto& [runs, blobs, areas] = *walls.rooms;
  const std::optional<std::uint32_t> home = walls.rooms->at(*reading.start);
  for (std::size_t i = 0; i < runs.size(); ++i) fill_run(room, runs[i], blobs[i] == home);
  const int corridor = std::max(width_of(room).usual, walls.floor->corridor.usual);
  const Grid solid = complement(thick_parts(walls.open, corridor / 3));
  const auto [wall, steadiness] = width_of(solid);
  if (wall < least_width || steadiness < least_steadiness) return false;
  const Grid thin = difference(complement(walls.open), thick_parts(solid, (wall + 1) / 4));
  std::vector<Blob> sides = blobs_of(thin, Touch::sides);
  std::erase_if(sides, [&](const Blob& side) {
    return 4 * side.extent() < 3 * corridor || 2 * side.extent() > 3 * corridor;
  });
  if (sides.size() < 2) return false;
  Grid floor = reading.usable_floor();
  const std::int64_t over = std::ssize(shortest_walk(floor, *reading.start, reading.exits));
  for (const Blob& side : sides) side.fill(floor, true);
  const std::int64_t under = std::ssize(shortest_walk(floor, *reading.start, reading.exits));
  return over == 0 ? under > 0 : over - under > 2 * (corridor + wall);
}

}  // namespace

bool may_be_bridged(const PictureReading& reading) {
  const Enclosure& walls = *reading.walls;
  const FloorPlan& floor = *walls.floor;
  if (floor.ruled && !reading.joined) return true;
  if (!walls.rooms || !floor.long_walls || floor.corridor.usual < least_width) return false;
  const double cell = squared(floor.corridor.usual);
  const double least = std::min(walls.room_area(*reading.start), walls.room_area(reading.exits[0]));
  // A wall across the way makes two pieces, and one round an end a few more.
  const int most = least < sealed_room * cell ? 8 : 2;
  const auto is_piece = [&](double area) { return 2 * area >= cell; };
  const bool cut = !reading.joined && std::ranges::count_if(walls.rooms->areas, is_piece) > most;
  return (cut && 2 * floor.wall.usual <= floor.corridor.usual) || has_way_under(reading);
}

}  // namespace gridwalk::detail
