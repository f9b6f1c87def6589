#pragma once

// The moves between square cells.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <numbers>

#include "gridwalk/cell.hpp"

namespace gridwalk::detail {

/// North, south, west and east, which is the order that breaks ties, and then the diagonals.
inline constexpr std::array<Cell, 8> compass{
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

inline constexpr std::array<Cell, 4> straight_moves{compass[0], compass[1], compass[2], compass[3]};

inline constexpr double diagonal_length = std::numbers::sqrt2;

/// The cell so many steps from `cell` along `compass[way]`.
[[nodiscard]] constexpr Cell moved(Cell cell, int way, int steps = 1) {
  return {cell.x + steps * compass[way].x, cell.y + steps * compass[way].y};
}

/// The length of a walk of so many straight and diagonal steps.
[[nodiscard]] constexpr double octile_length(std::int64_t straights, std::int64_t diagonals) {
  return static_cast<double>(straights) + diagonal_length * static_cast<double>(diagonals);
}

/// The straight moves between two cells if there were no walls.
[[nodiscard]] inline std::int64_t manhattan(Cell a, Cell b) {
  return std::int64_t{std::abs(a.x - b.x)} + std::abs(a.y - b.y);
}

}  // namespace gridwalk::detail
