#pragma once

#include "formats/pictures/maze/floors.hpp"

namespace gridwalk::detail {

/// Notes which coloured marks of `floor` lie across a wall. They are open already. If it is roomy, opens
/// their outlines too, and puts back any wall that runs on beneath them. Then it adds the marks that are
/// drawn in the walls' own ink, and opens them.
void uncover_marks(FloorPlan& floor);

/// Whether `mark` is wider than the lines of `mask`, which are `width` wide, and one of them runs straight
/// out from the middle of one of its sides.
[[nodiscard]] bool ends_line(const DrawnMark& mark, const Grid& mask, int width);

}  // namespace gridwalk::detail
