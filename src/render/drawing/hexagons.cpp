#include "render/drawing/hexagons.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridwalk::detail {
namespace {

/// From one row to the next, and from a centre to a corner.
constexpr double hex_row_pitch = std::numbers::sqrt3 / 2;
constexpr double hex_radius = std::numbers::inv_sqrt3;

}  // namespace

Spot Hexagons::size(int columns, int rows) const {
  const Cell cells = turned(Cell{columns, rows});
  return turned(Spot{cells.x + 0.5, (cells.y - 1) * hex_row_pitch + 2 * hex_radius});
}

Spot Hexagons::centre(Cell cell) const {
  const Cell at = turned(cell);
  return turned(Spot{at.x + 0.5 + shift_of(at.y), at.y * hex_row_pitch + hex_radius});
}

std::array<Spot, 6> Hexagons::corners() const {
  constexpr double r = hex_radius;
  std::array<Spot, 6> corners{{{0, -r}, {0.5, -r / 2}, {0.5, r / 2}, {0, r}, {-0.5, r / 2}, {-0.5, -r / 2}}};
  for (Spot& corner : corners) corner = turned(corner);
  return corners;
}

Hexagons::Hit Hexagons::locate(Spot spot) const {
  const Spot at = turned(spot);
  const auto in_row = [&](int row) {
    const double x = at.x - shift_of(row);
    const double column = std::floor(x);
    const double across = std::abs(x - column - 0.5);
    const double down = std::abs(at.y - hex_radius - row * hex_row_pitch);
    return Hit{turned(Cell{static_cast<int>(column), row}),
               0.5 - std::max(across, across / 2 + down * hex_row_pitch)};
  };
  const int above = static_cast<int>(std::floor((at.y - hex_radius) / hex_row_pitch));
  const Hit upper = in_row(above);
  return upper.inset >= 0 ? upper : in_row(above + 1);
}

}  // namespace gridwalk::detail
