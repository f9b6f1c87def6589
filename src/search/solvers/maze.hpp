#pragma once

// The maze as the textbook solvers see it.

#include <cstddef>
#include <span>
#include <vector>

#include "core/compass.hpp"
#include "core/map_ends.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail::textbook {

/// A value for every cell.
template <class Value>
class CellTable {
 public:
  CellTable(int width, int height, Value value) : width_(width), values_(width_ * height, value) {}

  Value& operator[](Cell cell) { return values_[cell.y * width_ + cell.x]; }
  Value operator[](Cell cell) const { return values_[cell.y * width_ + cell.x]; }

 private:
  std::size_t width_;
  std::vector<Value> values_;
};

/// A move's place in `compass`. This is the order that breaks ties.
enum Direction : unsigned char { north, south, west, east };

/// Borrows its floor.
class Maze {
 public:
  Maze(const Grid& floor, bool thin_walls, Cell start, std::span<const Cell> exits)
      : floor_(floor), pitch_(thin_walls ? 2 : 1), start_(start), exits_(table<char>(0)) {
    for (const Cell exit : exits) exits_[exit] = 1;
  }

  [[nodiscard]] int width() const { return floor_.width() / pitch_; }
  [[nodiscard]] int height() const { return floor_.height() / pitch_; }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] bool is_exit(Cell cell) const { return exits_[cell] != 0; }

  /// Whether no wall is in the way of a step from `cell`. The edge of the map is a wall.
  [[nodiscard]] bool can_step(Cell cell, Direction way) const {
    if (pitch_ == 1) return floor_.is_open(moved(cell, way));
    const Cell middle = in_grid(true, cell);
    return floor_.is_open(moved(middle, way)) && floor_.is_open(moved(middle, way, 2));
  }

  /// A table with `value` for each cell.
  template <class Value>
  [[nodiscard]] CellTable<Value> table(Value value) const {
    return {width(), height(), value};
  }

 private:
  const Grid& floor_;
  int pitch_;
  Cell start_;
  CellTable<char> exits_;
};

}  // namespace gridwalk::detail::textbook
