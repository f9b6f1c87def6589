#pragma once

#include <vector>

#include "gridwalk/grid.hpp"
#include "gridwalk/rules.hpp"
#include "search/jump/corner_table.hpp"
#include "search/jump/frontier.hpp"
#include "search/jump/scan_lines.hpp"

namespace gridwalk::detail {

/// A* over jump points (Harabor and Grastien), on its own copy of a grid. Diagonals cut no corners.
class JumpSearch {
 public:
  JumpSearch(const Grid& grid, Moves moves);

  /// Opens or blocks a cell, in amortised O(1).
  void set_open(Cell cell, bool open);

  /// Appends the turns of a shortest route between two open cells, from `to` back to `from`, ends included.
  /// A cell may repeat, or lie where the route goes straight on. False if there is no route.
  [[nodiscard]] bool trace(Cell from, Cell to, std::vector<Cell>& turns);

 private:
  Moves moves_;
  ScanLines lines_;
  CornerTable corners_;
  Frontier frontier_;
};

}  // namespace gridwalk::detail
