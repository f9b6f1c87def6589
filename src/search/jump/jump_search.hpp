#pragma once

#include <vector>

#include "gridwalk/grid.hpp"
#include "gridwalk/rules.hpp"
#include "search/graph/engine.hpp"
#include "search/jump/corner_table.hpp"
#include "search/jump/frontier.hpp"
#include "search/jump/scan_lines.hpp"

namespace gridwalk::detail {

/// A* over jump points (Harabor and Grastien). A route depends only on the grid and its ends.
class JumpSearch {
 public:
  /// Borrows `grid`, and follows its edits. O(cells).
  JumpSearch(const Grid& grid, Moves moves, CutCorners cut_corners);
  JumpSearch(const JumpSearch&) = delete;
  JumpSearch& operator=(const JumpSearch&) = delete;
  ~JumpSearch() = default;

  /// Appends the turns of a shortest route from the query's one start, last first, ends included. A cell may
  /// repeat, or lie where the route goes straight on. False if there is no route within the limit.
  [[nodiscard]] bool trace(const RouteQuery& query, std::vector<Cell>& turns);

 private:
  void catch_up();
  template <class Target>
  [[nodiscard]] bool trace_to(Target target, const RouteQuery& query, std::vector<Cell>& turns);

  const Grid& grid_;
  Moves moves_;
  Revision seen_;
  ScanLines lines_;
  CornerTable corners_;
  Frontier frontier_;
  std::vector<Cell> goals_;
};

}  // namespace gridwalk::detail
