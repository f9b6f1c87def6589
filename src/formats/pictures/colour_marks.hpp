#pragma once

#include <vector>

#include "core/image.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// Something drawn on a maze in a third colour.
struct ColourMark {
  std::vector<Cell> cells;
  /// The longer side of the box round it.
  int extent = 0;
  bool green = false;
};

/// The blots whose colour is no blend of the picture's usual light and dark ones, in reading order. Blots of
/// a hue that lie close together, such as the letters of a word, are one mark. Empty if there are too many to
/// be marks at all.
[[nodiscard]] std::vector<ColourMark> find_colour_marks(const Image& image, const Grid& light);

}  // namespace gridwalk::detail
