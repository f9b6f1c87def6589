#pragma once

// Each of these carves a drawing that is all wall and has odd sides. The cells with two odd coordinates are
// its junctions, and end up joined as a tree.

#include "classroom/random.hpp"
#include "classroom/text_grid.hpp"

namespace gridwalk::detail {

/// Long winding corridors with few forks.
void carve_depth_first(TextGrid& maze, Random& random);

/// Every tree is equally likely, unless one side is over 32 times the other.
void carve_wilson(TextGrid& maze, Random& random);

/// Many short dead ends.
void carve_kruskal(TextGrid& maze, Random& random);

}  // namespace gridwalk::detail
