#pragma once

namespace gridwalk {

/// Four moves are north, south, west and east. Eight add the diagonals, of length √2.
enum class Moves { four = 4, eight = 8 };

/// How many walls a diagonal move may brush past. Four moves have no diagonals, so it makes no difference
/// there.
enum class CutCorners { none, one, both };

/// How a walker may move, and which route it wants. The rules combine freely, except that `smooth`
/// goes with neither costs nor `fewest_turns`.
struct Rules {
  Moves moves = Moves::four;
  CutCorners cut_corners = CutCorners::none;
  /// Use only cells whose centre is more than this far from the centre of every blocked cell and the outside.
  double radius = 0;
  /// When the goal cannot be reached, go to the reachable cell closest to it in a straight line.
  bool nearest = false;
  /// Among the cheapest routes, take one with the fewest turns.
  bool fewest_turns = false;
  /// Pull the route taut, into straight segments that touch no wall.
  bool smooth = false;
  /// Walls lie between cells, as in wall art: cell (x, y) is grid cell (2x + 1, 2y + 1), and the grid
  /// cells between are walls or doors. Queries, costs, routes and fields are all in the larger cells.
  bool thin_walls = false;
};

}  // namespace gridwalk
