#pragma once

#include <algorithm>
#include <cstdlib>

#include "gridwalk/cell.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk::detail {

/// The first move from `from` toward `to`: -1, 0 or 1 each way.
[[nodiscard]] inline Cell move_toward(Cell from, Cell to) {
  return {(from.x < to.x ? 1 : 0) - (from.x > to.x ? 1 : 0),
          (from.y < to.y ? 1 : 0) - (from.y > to.y ? 1 : 0)};
}

[[nodiscard]] inline Cell after_moves(Cell from, Cell move, int count) {
  return {from.x + move.x * count, from.y + move.y * count};
}

/// Where a shortest way across an empty map turns, if it makes its diagonal moves first, or with four moves
/// its vertical ones.
[[nodiscard]] inline Cell elbow(Cell from, Cell to, Moves moves) {
  if (moves == Moves::four) return {from.x, to.y};
  return after_moves(from, move_toward(from, to), std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)));
}

}  // namespace gridwalk::detail
