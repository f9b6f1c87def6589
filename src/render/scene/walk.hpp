#pragma once

// Following a route part of the way. Time runs in ticks: one for a move or a wait, and on a smoothed route
// one for each column or row that a leg crosses, whichever are more.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "gridwalk/route.hpp"

namespace gridwalk::detail {

/// A position that need not be whole.
struct Spot {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Spot, Spot) = default;
};

[[nodiscard]] constexpr Spot spot_of(Cell cell) {
  return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

[[nodiscard]] constexpr Spot between(Spot from, Spot to, double fraction) {
  return {from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

[[nodiscard]] inline int ticks_between(Cell from, Cell to) {
  return std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
}

/// Calls `visit(from, to)` for each straight leg of the first `ticks` ticks, and returns where they end.
template <class Visit>
Spot walk(const Route& route, std::int64_t ticks, Visit visit) {
  const std::span<const Cell> turns = route.turns();
  Spot at = spot_of(turns.front());
  for (std::size_t i = 1; i < turns.size() && ticks > 0; ++i) {
    const int length = ticks_between(turns[i - 1], turns[i]);
    const Spot turn = spot_of(turns[i]);
    const Spot next = ticks >= length ? turn : between(at, turn, static_cast<double>(ticks) / length);
    visit(at, next);
    at = next;
    ticks -= length;
  }
  return at;
}

[[nodiscard]] inline Spot position_after(const Route& route, std::int64_t ticks) {
  return walk(route, ticks, [](Spot, Spot) {});
}

}  // namespace gridwalk::detail
