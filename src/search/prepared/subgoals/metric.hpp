#pragma once

// Lengths as whole numbers, so that comparing them is exact.
//
// A straight move counts Q and a diagonal P, where P/Q is a convergent of √2: P² − 2Q² = 1. No fraction with
// a denominator under Q lies between P/Q and √2, so two routes with fewer than Q diagonals compare as their
// true lengths do. And as P² is 1 modulo Q, a length gives back its count of diagonals.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "gridwalk/cell.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk::detail {

using Length = std::uint64_t;

/// Longer than any route, and safe to add to itself.
inline constexpr Length no_length = (Length{1} << 63) - 1;

struct MoveCounts {
  std::int64_t straights = 0;
  std::int64_t diagonals = 0;
};

class Metric {
 public:
  /// Exact for routes up to 768 million cells long.
  static constexpr Metric wide(Moves moves) { return {543'339'720, 768'398'401, moves}; }
  /// Exact for routes up to 114,243 cells long. Those up to 53,167 fit in 32 bits.
  static constexpr Metric narrow(Moves moves) { return {80'782, 114'243, moves}; }

  /// The cells that a route must be shorter than, to be exact.
  [[nodiscard]] constexpr Length range() const { return diagonal_; }
  [[nodiscard]] constexpr Length straight() const { return straight_; }

  /// The length from `a` to `b` with no wall in the way.
  [[nodiscard]] Length between(Cell a, Cell b) const {
    const auto across = static_cast<Length>(std::abs(a.x - b.x));
    const auto down = static_cast<Length>(std::abs(a.y - b.y));
    return std::max(across, down) * straight_ + std::min(across, down) * sidestep_;
  }

  [[nodiscard]] Length join(MoveCounts counts) const {
    return static_cast<Length>(counts.straights) * straight_ +
           static_cast<Length>(counts.diagonals) * diagonal_;
  }

  [[nodiscard]] MoveCounts split(Length length) const {
    const Length diagonals = length % straight_ * diagonal_ % straight_;
    return {.straights = static_cast<std::int64_t>((length - diagonals * diagonal_) / straight_),
            .diagonals = static_cast<std::int64_t>(diagonals)};
  }

 private:
  constexpr Metric(Length straight, Length diagonal, Moves moves)
      : straight_(straight),
        diagonal_(diagonal),
        sidestep_(moves == Moves::eight ? diagonal - straight : straight) {}

  Length straight_;
  Length diagonal_;
  /// What it adds to a straight walk to end one cell to the side.
  Length sidestep_;
};

}  // namespace gridwalk::detail
