#pragma once

// The little drawings. Each fits within about `radius` of `at`.

#include "render/drawing/shapes.hpp"

namespace gridwalk::detail {

/// Each adds one to a figure of many. `grow` thickens it, for an outline.
void add_cloud(Figure& figure, Spot at, double radius, double grow = 0);
void add_tree(Figure& figure, Spot at, double radius);

void add_house(Shapes& shapes, Spot at, double radius);
void add_children(Shapes& shapes, Spot at, double radius);

}  // namespace gridwalk::detail
