#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "gridwalk/cell.hpp"

namespace gridwalk::detail::maze {

/// In the order that breaks ties.
enum Heading : unsigned { north, south, west, east };

inline constexpr std::array<Heading, 4> headings{north, south, west, east};

constexpr Heading opposite(Heading heading) { return static_cast<Heading>(heading ^ 1U); }

inline constexpr std::array<Cell, 4> moves{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

constexpr Cell moved(Cell cell, Heading heading, int steps = 1) {
  return {cell.x + steps * moves[heading].x, cell.y + steps * moves[heading].y};
}

/// The moves between two cells if there were no walls.
inline std::int64_t manhattan(Cell a, Cell b) {
  return std::int64_t{std::abs(a.x - b.x)} + std::abs(a.y - b.y);
}

}  // namespace gridwalk::detail::maze
