#pragma once

#include "gridwalk/cell.hpp"

namespace gridwalk {

/// The cells of a rectangle whose top left cell is (`x`, `y`).
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Rect, Rect) = default;
};

}  // namespace gridwalk
