#pragma once

namespace gridwalk {

/// Column `x` and row `y`, from 0 at the top left.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

}  // namespace gridwalk
