#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/image.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// Something drawn on a maze in a third colour.
struct ColourMark {
  std::vector<Cell> cells;
  /// The corners of the box round it, both included.
  Cell least;
  Cell most;
  bool green = false;
  /// Whether it may be no mark: it is faint, or is a stroke that meets a wall.
  bool doubtful = false;
  /// Its most vivid colour.
  Colour heart = {};

  [[nodiscard]] int extent() const { return std::max(most.x - least.x, most.y - least.y) + 1; }
  /// Whether it is a line, such as a tick or a letter, and not a blot.
  [[nodiscard]] bool is_stroke() const { return 2 * std::ssize(cells) < std::int64_t{extent()} * extent(); }
};

/// Whether a cell is one of a mark's, or within `reach` columns and rows of one.
class MarkCells {
 public:
  explicit MarkCells(const ColourMark& mark, int reach = 0);
  bool operator()(Cell cell) const { return cells_.is_open({cell.x - least_.x, cell.y - least_.y}); }

 private:
  Cell least_;
  Grid cells_;
};

struct ColourMarks {
  /// Those short enough to be ends, in reading order.
  std::vector<ColourMark> spots;
  /// The others: coloured walls, an old solution, a desk.
  std::vector<ColourMark> lines;
};

/// The blots whose colour is no blend of the usual ones of `floor` and of its walls. Blots of a hue that lie
/// close together, such as the letters of a word, are one mark, and two hues side by side are two. Empty if
/// there are too many to be marks at all.
[[nodiscard]] ColourMarks find_colour_marks(const Image& image, const Grid& floor);

/// Whether two colours are one, but for noise.
[[nodiscard]] bool is_same_paint(Colour a, Colour b);

/// Opens or blocks the cells of each mark.
void fill_marks(Grid& mask, const std::vector<ColourMark>& marks, bool open);

}  // namespace gridwalk::detail
