#pragma once

#include <array>
#include <cstdint>

#include "gridwalk/cell.hpp"

namespace gridwalk::detail {

/// One of 16 places for landmarks round the edge of a map. The first few, however many, are well spread.
[[nodiscard]] inline Cell rim_point(int number, Cell size) {
  constexpr std::array<Cell, 16> quarters{{{0, 0},
                                           {4, 4},
                                           {4, 0},
                                           {0, 4},
                                           {2, 0},
                                           {2, 4},
                                           {0, 2},
                                           {4, 2},
                                           {1, 0},
                                           {3, 4},
                                           {3, 0},
                                           {1, 4},
                                           {0, 1},
                                           {4, 3},
                                           {0, 3},
                                           {4, 1}}};
  return {static_cast<int>(std::int64_t{size.x} * quarters[number].x / 4),
          static_cast<int>(std::int64_t{size.y} * quarters[number].y / 4)};
}

}  // namespace gridwalk::detail
