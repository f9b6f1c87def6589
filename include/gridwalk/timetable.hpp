#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "gridwalk/route.hpp"

namespace gridwalk {

namespace detail {
class Traffic;
}

/// What an obstacle does after the last cell of its route.
enum class Afterwards {
  stays,
  vanishes,
  /// It is on the first cell again a minute later, and goes round for ever.
  repeats,
};

/// When cells are blocked: doors that shut, patrols, traffic, other walkers. It has no size of its own, and
/// cells off a map do not affect a search of it. Minutes run from 0 to 2⁶⁰.
class Timetable {
 public:
  static constexpr std::int64_t forever = std::numeric_limits<std::int64_t>::max();

  /// Blocks `cell` from minute `from` up to, but not including, `until`. Intervals may overlap.
  /// Throws `Error` for a minute out of range, or an interval that ends before it starts.
  void block(Cell cell, std::int64_t from, std::int64_t until = forever);

  /// Adds an obstacle that appears on the first cell at minute `depart`, and is on the next each minute.
  /// Throws `Error` for a minute out of range, or no cells.
  void follow(std::span<const Cell> cells, std::int64_t depart = 0, Afterwards then = Afterwards::stays);
  void follow(const Route& route, std::int64_t depart = 0, Afterwards then = Afterwards::stays);

  /// Whether `cell` is blocked at `minute`. O(intervals + obstacles).
  [[nodiscard]] bool covers(Cell cell, std::int64_t minute) const noexcept;

 private:
  friend class detail::Traffic;

  struct Interval {
    Cell cell;
    std::int64_t from;
    std::int64_t until;
  };

  struct Mover {
    std::vector<Cell> cells;
    std::int64_t depart;
    Afterwards then;

    /// Null before it appears and after it vanishes.
    [[nodiscard]] const Cell* at(std::int64_t minute) const noexcept;
  };

  std::vector<Interval> intervals_;
  std::vector<Mover> movers_;
};

}  // namespace gridwalk
