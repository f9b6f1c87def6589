#pragma once

// Subgoals (Uras, Koenig and Hernández) are the cells where a route may have to bend round a wall's corner.
// Two cells are in sight of each other when every shortest way between them on an empty map is open here too,
// and passes no subgoal. Some shortest route always goes from subgoal to subgoal by such legs.

#include <array>
#include <cstdint>
#include <vector>

#include "gridwalk/grid.hpp"
#include "gridwalk/rules.hpp"
#include "search/prepared/bit_string.hpp"
#include "search/prepared/budget.hpp"

namespace gridwalk::detail {

/// A map's walls and subgoals, in under a byte a cell.
class Subgoals {
 public:
  Subgoals(const Grid& grid, Moves moves, CutCorners cut_corners, Budget& budget);

  [[nodiscard]] Moves moves() const { return moves_; }
  [[nodiscard]] std::uint32_t count() const { return count_; }
  [[nodiscard]] bool contains(Cell cell) const { return subgoals_.test(place_of(cell)); }

  /// How many subgoals come before this one in reading order.
  [[nodiscard]] std::uint32_t number(Cell subgoal) const {
    const std::int64_t place = place_of(subgoal);
    return before_[static_cast<std::size_t>(place >> 5)] + subgoals_.count_in_group(place);
  }

  /// Every subgoal, in reading order.
  [[nodiscard]] std::vector<Cell> list(Budget& budget) const;

  /// The most subgoals that one cell can have in sight.
  [[nodiscard]] std::size_t most_in_sight() const;

  /// Adds the subgoals in sight of `from` to `seen`, and returns the steps of work that it took.
  std::size_t look_around(Cell from, std::vector<Cell>& seen) const;

  /// Whether a walker can go from one cell to the next, which is in the same row, column or diagonal.
  [[nodiscard]] bool is_line_open(Cell from, Cell to) const;

 private:
  /// The plain cells (open, and not subgoals), laid out so that a move in `heading` is the next bit.
  struct Lanes {
    Cell heading;
    /// The bit of cell (0, 0), and how it changes with x and y.
    std::int64_t origin = 0;
    std::int64_t per_x = 0;
    std::int64_t per_y = 0;
    BitString plain;

    [[nodiscard]] std::int64_t offset(Cell move) const { return move.x * per_x + move.y * per_y; }
    [[nodiscard]] std::int64_t place_of(Cell cell) const { return origin + offset(cell); }
  };

  class Look;

  /// The bit of a cell in `open_` and `subgoals_`, which have a frame of wall.
  [[nodiscard]] std::int64_t place_of(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
  [[nodiscard]] bool can_go_diagonally(std::int64_t place, std::int64_t across, std::int64_t down) const;
  [[nodiscard]] bool is_at_corner(std::int64_t place) const;
  void mark_row(int y);

  int width_;
  int height_;
  std::int64_t stride_;
  Moves moves_;
  /// How many of the two cells beside a diagonal move must be open.
  int open_sides_;
  std::uint32_t count_ = 0;
  BitString open_;
  BitString subgoals_;
  /// The subgoals before each group of 32 places.
  std::vector<std::uint32_t> before_;
  /// East, west, south, north.
  std::array<Lanes, 4> lanes_;
};

}  // namespace gridwalk::detail
