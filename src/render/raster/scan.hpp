#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "render/drawing/shapes.hpp"

namespace gridwalk::detail {

/// Calls `visit(x, y, cover)` for each pixel that `stroke` touches in the rows from `top` up to `bottom`.
/// Cover, in 255ths, falls off over the one pixel that straddles the stroke's edge.
template <class Visit>
void scan_stroke(const Stroke& stroke, int width, int top, int bottom, Visit visit) {
  // With the origin at the middle of pixel 0,0.
  const double x0 = stroke.x0 - 0.5;
  const double y0 = stroke.y0 - 0.5;
  const double dx = stroke.x1 - stroke.x0;
  const double dy = stroke.y1 - stroke.y0;
  const double reach = stroke.radius + 0.5;
  const double length_squared = std::max(dx * dx + dy * dy, 1e-9);
  const auto after = [](double edge) { return static_cast<int>(std::floor(edge)) + 1; };
  const auto before = [](double edge) { return static_cast<int>(std::ceil(edge)) - 1; };

  const int last_row = std::min(bottom - 1, before(y0 + std::max(dy, 0.0) + reach));
  for (int y = std::max(top, after(y0 + std::min(dy, 0.0) - reach)); y <= last_row; ++y) {
    // Only the part of the segment that is within reach of this row matters.
    const double a = dy == 0 ? 0 : dx * std::clamp((y - reach - y0) / dy, 0.0, 1.0);
    const double b = dy == 0 ? dx : dx * std::clamp((y + reach - y0) / dy, 0.0, 1.0);
    const int last = std::min(width - 1, before(x0 + std::max(a, b) + reach));
    for (int x = std::max(0, after(x0 + std::min(a, b) - reach)); x <= last; ++x) {
      const double along = std::clamp(((x - x0) * dx + (y - y0) * dy) / length_squared, 0.0, 1.0);
      const double off_x = x - x0 - along * dx;
      const double off_y = y - y0 - along * dy;
      const double cover = std::min(reach - std::sqrt(off_x * off_x + off_y * off_y), 1.0);
      if (cover * 255 >= 1) visit(x, y, static_cast<std::uint8_t>(std::lrint(cover * 255)));
    }
  }
}

}  // namespace gridwalk::detail
