#pragma once

#include "formats/pictures/maze/outline.hpp"

namespace gridwalk::detail {

/// The drawn outline of `walls`, which are some of the walls of `floor`, or none if they enclose nothing.
[[nodiscard]] Outline outline_round(const Grid& walls, const Grid& floor, GapSizes sizes);

}  // namespace gridwalk::detail
