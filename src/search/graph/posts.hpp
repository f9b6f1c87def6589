#pragma once

#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// A grid of thin walls in which a post, where four cells meet, is blocked just when a wall ends there.
/// Wall art draws posts in the middle of a room too, and those are in nobody's way.
class Posts {
 public:
  /// Borrows `map`.
  explicit Posts(const Grid& map);

  [[nodiscard]] const Grid& grid() const { return grid_; }

  /// Follows the map's edits, in O(1) each.
  void catch_up();

 private:
  [[nodiscard]] bool is_open(Cell cell) const;
  void rebuild();

  const Grid& map_;
  Revision seen_;
  Grid grid_;
};

}  // namespace gridwalk::detail
