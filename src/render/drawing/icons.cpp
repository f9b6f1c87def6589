#include "render/drawing/icons.hpp"

#include <cmath>
#include <initializer_list>
#include <utility>

namespace gridwalk::detail {
namespace {

/// Adds strokes that are given for an icon of radius 1 about the origin.
void add(Figure& figure, Spot at, double radius, std::initializer_list<Stroke> strokes, double grow = 0) {
  for (const Stroke& stroke : strokes) {
    figure.line({at.x + stroke.x0 * radius, at.y + stroke.y0 * radius},
                {at.x + stroke.x1 * radius, at.y + stroke.y1 * radius}, stroke.radius * radius + grow);
  }
}

/// A white sign on a coloured disc.
void add_badge(Shapes& shapes, Spot at, double radius, Colour colour, std::initializer_list<Stroke> strokes) {
  Figure disc{colour};
  disc.disc(at, radius);
  Figure sign{colours::paper};
  add(sign, at, radius, strokes);
  shapes.figures.push_back(std::move(disc));
  shapes.figures.push_back(std::move(sign));
}

}  // namespace

void add_cloud(Figure& figure, Spot at, double radius, double grow) {
  add(figure, at, radius,
      {{-0.62, 0.26, 0.62, 0.26, 0.36}, {0.14, -0.14, 0.14, -0.14, 0.5}, {-0.38, -0.04, -0.38, -0.04, 0.34}},
      grow);
}

void add_tree(Figure& figure, Spot at, double radius) {
  add(figure, at, radius, {{0, -0.8, 0, 0.9, 0.1}});
  for (const float tier : {0.0F, 1.0F, 2.0F}) {
    const float top = -0.8F + 0.4F * tier;
    const float spread = 0.34F + 0.15F * tier;
    add(figure, at, radius, {{-spread, top + 0.46F, 0, top, 0.12}, {0, top, spread, top + 0.46F, 0.12}});
  }
}

void add_arrowhead(Figure& figure, Spot tail, Spot tip, double length, double pen) {
  const double back = std::atan2(tail.y - tip.y, tail.x - tip.x);
  for (const double angle : {back - 0.55, back + 0.55}) {
    figure.line(tip, {tip.x + length * std::cos(angle), tip.y + length * std::sin(angle)}, pen);
  }
}

void add_house(Shapes& shapes, Spot at, double radius, Colour colour) {
  add_badge(shapes, at, radius, colour,
            {{-0.56, -0.04, 0, -0.56, 0.08},
             {0, -0.56, 0.56, -0.04, 0.08},
             {-0.38, -0.16, -0.38, 0.46, 0.07},
             {0.38, -0.16, 0.38, 0.46, 0.07},
             {-0.38, 0.46, 0.38, 0.46, 0.07},
             {0, 0.16, 0, 0.4, 0.11}});
}

void add_children(Shapes& shapes, Spot at, double radius, Colour colour) {
  add_badge(shapes, at, radius, colour,
            {{-0.28, -0.42, -0.28, -0.42, 0.17},
             {-0.28, 0, -0.28, 0.42, 0.2},
             {0.3, -0.24, 0.3, -0.24, 0.15},
             {0.3, 0.13, 0.3, 0.44, 0.18},
             {-0.2, 0.1, 0.2, 0.22, 0.05}});
}

}  // namespace gridwalk::detail
