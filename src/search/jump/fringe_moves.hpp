#pragma once

// The tables of a fringe search: which moves are worth making from a cell, and what each adds to an entry.

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "search/graph/move_set.hpp"

namespace gridwalk::detail::fringe {

// No fraction with a smaller denominator lies between this one and √2, so lengths of under 114,243 steps
// compare as they truly do.
inline constexpr std::uint32_t straight = 80'782;
inline constexpr std::uint32_t diagonal = 114'243;

/// A place is a cell's y, its x, and the way that led to it, in one number.
inline constexpr int way_bits = 3;
inline constexpr std::uint32_t way_mask = (1U << way_bits) - 1;

[[nodiscard]] constexpr std::uint32_t place_of(Cell cell, int x_bits) {
  return static_cast<std::uint32_t>(cell.y * (1 << x_bits) + cell.x) << way_bits;
}

/// A number for each move of a set, packed at the front.
using Lanes = std::array<std::uint32_t, 8>;

struct alignas(64) Steps {
  Lanes lengths;
  Lanes places;
};

/// For each set of moves, what they add to a length and to a place that has no way.
[[nodiscard]] inline std::vector<Steps> steps_table(int x_bits) {
  std::vector<Steps> table(256);
  for (unsigned ways = 1; ways < table.size(); ++ways) {
    const unsigned way = std::bit_width(ways) - 1;
    const int lane = std::popcount(ways) - 1;
    table[ways] = table[ways - (1U << way)];
    table[ways].lengths[lane] = way < 4 ? straight : diagonal;
    table[ways].places[lane] = place_of(compass[way], x_bits) + way;
  }
  return table;
}

/// By a cell's legal moves and the way that led to it, the moves that go on from it.
using Successors = std::array<std::array<std::uint8_t, 8>, 256>;

/// A route goes diagonally before it goes straight, and otherwise turns only where a wall kept it from
/// turning sooner. These are the routes that jump point search follows.
[[nodiscard]] constexpr Successors successors_table(bool cuts_corners) {
  std::array<unsigned, 9> bits{};
  for (int way = 0; way < 8; ++way) bits[4 + 3 * compass[way].y + compass[way].x] = 1U << way;
  const auto bit = [&](int x, int y) { return bits[4 + 3 * y + x]; };

  Successors table{};
  for (int way = 0; way < 8; ++way) {
    const int x = compass[way].x;
    const int y = compass[way].y;
    const unsigned onward = bit(x, y) | bit(x, 0) | bit(0, y);
    // On each side, the move whose being barred forces a turn, and the moves of that turn.
    std::array<unsigned, 2> barred{};
    std::array<unsigned, 2> turn{};
    if (way >= 4 && cuts_corners) {
      barred = {bit(-x, 0), bit(0, -y)};
      turn = {bit(-x, y), bit(x, -y)};
    } else if (way < 4 && cuts_corners) {
      barred = {bit(y, x), bit(-y, -x)};
      turn = {bit(x + y, y + x), bit(x - y, y - x)};
    } else if (way < 4) {
      barred = {bit(y - x, x - y), bit(-y - x, -x - y)};
      turn = {bit(y, x) | bit(x + y, y + x), bit(-y, -x) | bit(x - y, y - x)};
    }
    for (unsigned legal = 0; legal < table.size(); ++legal) {
      table[legal][way] =
          static_cast<std::uint8_t>(legal & (onward | ((legal & barred[0]) == 0 ? turn[0] : 0) |
                                             ((legal & barred[1]) == 0 ? turn[1] : 0)));
    }
  }
  return table;
}

inline constexpr Successors successors_round_corners = successors_table(false);
inline constexpr Successors successors_over_corners = successors_table(true);

/// With four moves, a cell's own moves do not show where a wall has ended. So all go on but the one back.
inline constexpr Successors successors_of_four = [] {
  Successors table{};
  for (unsigned legal = 0; legal < 16; ++legal) {
    for (int way = 0; way < 4; ++way)
      table[legal][way] = static_cast<std::uint8_t>(legal & ~(1U << opposite_way[way]));
  }
  return table;
}();

}  // namespace gridwalk::detail::fringe
