#pragma once

// Drawing smoothed shapes, for the generated pictures.

#include <functional>

#include "core/image.hpp"

namespace gridwalk::test {

/// Pixel (0, 0) covers the square from (0, 0) to (1, 1).
struct Point {
  double x = 0;
  double y = 0;
};

class Canvas {
 public:
  Canvas(int width, int height, detail::Colour paper);

  /// A line with square ends that reach half its width beyond `a` and `b`.
  void bar(Point a, Point b, double width, detail::Colour colour);
  void disc(Point centre, double radius, detail::Colour colour);
  void box(Point least, Point most, detail::Colour colour);

  detail::Image image;

 private:
  /// `cover` gives the share of the pixel centred on a point that the shape hides.
  void lay(Point least, Point most, detail::Colour colour, const std::function<double(Point)>& cover);
};

}  // namespace gridwalk::test
