#pragma once

// The little drawings. Each fits within about `radius` of `at`.

#include "render/drawing/shapes.hpp"
#include "render/scene/palette.hpp"

namespace gridwalk::detail {

/// Each adds one to a figure of many. `grow` thickens it, for an outline.
void add_cloud(Figure& figure, Spot at, double radius, double grow = 0);
void add_tree(Figure& figure, Spot at, double radius);

/// The head of an arrow that points along the line from `tail`, with barbs of `length`.
void add_arrowhead(Figure& figure, Spot tail, Spot tip, double length, double pen);

/// Each is a white sign on a disc of `colour`.
void add_house(Shapes& shapes, Spot at, double radius, Colour colour = colours::exit);
void add_children(Shapes& shapes, Spot at, double radius, Colour colour = colours::start);

}  // namespace gridwalk::detail
