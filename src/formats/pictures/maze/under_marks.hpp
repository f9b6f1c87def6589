#pragma once

// What lies under and round a coloured mark.

#include <vector>

#include "formats/pictures/pixels/colour_marks.hpp"

namespace gridwalk::detail {

/// With each mark open in `floor`, opens its outline too, and puts back any wall that runs on beneath it.
/// One that lies on the backdrop is blocked again, and dropped.
void uncover_marks(Grid& floor, std::vector<ColourMark>& marks, int wall, int corridor);

/// Cuts each mark down to the part on `floor`. A stroke across a wall is dropped, and a blot is doubted.
void trim_marks(std::vector<ColourMark>& marks, const Grid& floor);

/// Whether `mark` has next to no floor beside it.
[[nodiscard]] bool is_walled_in(const ColourMark& mark, const Grid& floor);

}  // namespace gridwalk::detail
