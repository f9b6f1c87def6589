#pragma once

#include <cstdint>
#include <vector>

#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// The cells of a grid that are more than a radius from every blocked cell and from the outside.
class Clearance {
 public:
  /// Borrows `grid`. O(cells × radius / 64).
  Clearance(const Grid& grid, double radius);

  [[nodiscard]] const Grid& clear() const { return clear_; }

  /// Follows the grid's edits, at a cost for each that depends on the radius alone.
  void catch_up();

 private:
  void rebuild();
  void refresh_around(Cell cell);
  /// Leaves in `row_` the clear cells of row `y`, taking all outside these words to be blocked.
  void erode(int y, int first_word, int words);

  const Grid& grid_;
  double radius_;
  Revision seen_;
  /// How far the disc reaches to each side, for each row from its middle one. Empty if it cannot fit the
  /// grid.
  std::vector<int> half_widths_;
  std::vector<std::uint64_t> row_;
  Grid clear_;
};

}  // namespace gridwalk::detail
