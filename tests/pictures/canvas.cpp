#include "pictures/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "pictures/encode.hpp"

namespace gridwalk::test {
namespace {

/// How much of a pixel at `at` lies between `first` and `last`.
double overlap(double at, double first, double last) {
  return std::max(0.0, std::min(at + 0.5, last) - std::max(at - 0.5, first));
}

}  // namespace

Canvas::Canvas(int width, int height, detail::Colour paper)
    : image(paint(width, height, [&](int, int) { return paper; })) {}

void Canvas::bar(Point a, Point b, double width, detail::Colour colour) {
  const double length = std::hypot(b.x - a.x, b.y - a.y);
  const Point along = length > 0 ? Point{(b.x - a.x) / length, (b.y - a.y) / length} : Point{1, 0};
  const double half = width / 2;
  lay({std::min(a.x, b.x) - width, std::min(a.y, b.y) - width},
      {std::max(a.x, b.x) + width, std::max(a.y, b.y) + width}, colour, [&](Point at) {
        const Point from{at.x - a.x, at.y - a.y};
        return overlap(from.x * along.x + from.y * along.y, -half, length + half) *
               overlap(from.x * along.y - from.y * along.x, -half, half);
      });
}

void Canvas::disc(Point centre, double radius, detail::Colour colour) {
  lay({centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}, colour,
      [&](Point at) { return overlap(std::hypot(at.x - centre.x, at.y - centre.y), -1, radius); });
}

void Canvas::box(Point least, Point most, detail::Colour colour) {
  lay(least, most, colour,
      [&](Point at) { return overlap(at.x, least.x, most.x) * overlap(at.y, least.y, most.y); });
}

void Canvas::lay(Point least, Point most, detail::Colour colour, const std::function<double(Point)>& cover) {
  for (int y = std::max(0, static_cast<int>(least.y) - 1); y < image.height && y <= most.y; ++y) {
    for (int x = std::max(0, static_cast<int>(least.x) - 1); x < image.width && x <= most.x; ++x) {
      const double share = cover({x + 0.5, y + 0.5});
      if (share == 0) continue;
      std::uint8_t* level = &image.bytes[image.row_bytes() * y + std::size_t{4} * x];
      for (const int ink : {colour.red, colour.green, colour.blue})
        *level = static_cast<std::uint8_t>(std::lround(*level + share * (ink - *level))), ++level;
    }
  }
}

}  // namespace gridwalk::test
