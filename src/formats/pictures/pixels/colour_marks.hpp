#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/image.hpp"
#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {

/// Something drawn on a maze that is no wall.
struct DrawnMark : BoundingBox {
  std::vector<Cell> cells = {};
  bool green = false;
  /// Whether it is so faint that it may be a stain.
  bool doubtful = false;
  /// Whether a wall runs through it, as through a tick.
  bool across_wall = false;
  /// Its most vivid colour.
  Colour heart = {};
  /// Whether it has the walls' colour, and was known by its shape.
  bool ink = false;
  /// The way that it points, if it is an arrow.
  Cell heading = {};

  void add(Cell cell) { cells.push_back(cell), cover(cell); }
  /// How far its mean lies from the middle of its box, along each axis, as a share of its extent.
  [[nodiscard]] std::pair<double, double> imbalance() const {
    const auto [x, y] = mean_of(cells);
    return {(x - (least.x + most.x) / 2.0) / extent(), (y - (least.y + most.y) / 2.0) / extent()};
  }
  /// A disc fills under four fifths of its box.
  [[nodiscard]] bool is_square() const {
    return 10 * std::ssize(cells) >= std::int64_t{9} * extent() * extent();
  }
  /// Whether it is a line, such as a tick or a letter, and not a blot.
  [[nodiscard]] bool is_stroke() const {
    return 2 * std::ssize(cells) < std::int64_t{extent()} * extent() &&
           (std::ssize(cells) < std::int64_t{width()} * height() * 9 / 10 || 3 * breadth() < extent());
  }
};

struct ColourMarks {
  /// Those short enough to be ends.
  std::vector<DrawnMark> spots;
  /// The others: coloured walls, an old solution, a desk.
  std::vector<DrawnMark> lines;
};

/// The blots whose colour is no blend of the usual ones of `floor` and of its walls. Blots of a hue that lie
/// close together, such as the letters of a word, are one mark, and two hues side by side are two.
[[nodiscard]] ColourMarks find_colour_marks(const Image& image, const Grid& floor);

/// Whether `a` is the start and `b` the exit: it is the only green one, or else the first in reading order.
[[nodiscard]] bool comes_first(const DrawnMark& a, const DrawnMark& b);

/// Opens the cells of each mark.
void fill_marks(Grid& mask, const std::vector<DrawnMark>& marks);

}  // namespace gridwalk::detail
