#pragma once

// What is drawn over the ground, in pixels, or on a page. SVG and PDF write these shapes out, and PNG and GIF
// fill them in.

#include <string>
#include <utility>
#include <vector>

#include "core/image.hpp"
#include "render/scene/walk.hpp"

namespace gridwalk::detail {

struct Block {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  Colour colour;
};

/// All that is within `radius` of a segment: a line with round ends, or a disc.
struct Stroke {
  float x0, y0, x1, y1, radius;
};

/// Strokes that merge into one shape.
struct Figure {
  Colour colour;
  std::vector<Stroke> strokes = {};
  /// Whether PNG and GIF keep it off the blocked cells of a backdrop.
  bool spares_walls = false;

  void line(Spot from, Spot to, double radius) {
    strokes.push_back({static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(to.x),
                       static_cast<float>(to.y), static_cast<float>(radius)});
  }
  void disc(Spot centre, double radius) { line(centre, centre, radius); }
};

enum class Align { left, centre, right };

/// How much of a label's width lies before the place that it is aligned to.
[[nodiscard]] constexpr double share_before(Align align) { return static_cast<int>(align) / 2.0; }

struct Label {
  /// `at.y` is the middle of a digit, and `size` its height.
  Spot at;
  double size = 0;
  Align align = Align::left;
  Colour colour;
  std::string text;
  /// PNG and GIF have no bold.
  bool bold = false;

  /// For setting it in Helvetica.
  [[nodiscard]] double font_size() const { return size / 0.73; }
  [[nodiscard]] double baseline() const { return at.y + size / 2; }
};

/// Drawn in order: the blocks, then the figures, then the labels.
struct Shapes {
  std::vector<Block> blocks;
  std::vector<Figure> figures;
  std::vector<Label> labels;

  void add(Figure figure) {
    if (!figure.strokes.empty()) figures.push_back(std::move(figure));
  }
};

}  // namespace gridwalk::detail
