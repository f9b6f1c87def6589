#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwalk/grid.hpp"
#include "gridwalk/rules.hpp"
#include "search/graph/engine.hpp"
#include "search/jump/corner_landmarks.hpp"
#include "search/jump/corner_table.hpp"
#include "search/jump/frontier.hpp"
#include "search/jump/jump_plan.hpp"
#include "search/jump/scan_lines.hpp"

namespace gridwalk::detail {

/// A* over jump points (Harabor and Grastien). Where searches are long, as among scattered walls, it spends
/// part of their work on landmarks. A route depends only on the grid and its ends, with or without those.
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

  /// Adds a landmark now, unless there are the most. The first decides that they serve what `seed` can reach.
  void add_landmark(Cell seed);
  [[nodiscard]] int landmark_count() const { return landmarks_ ? landmarks_->count() : 0; }

 private:
  void catch_up();
  [[nodiscard]] JumpArrival search_pair(Cell from, Cell to, JumpPlan plan);
  template <class Target>
  JumpArrival search(Cell from, Target target, const JumpPlan& plan);
  void invest(Cell seed);

  const Grid& grid_;
  Moves moves_;
  Revision seen_;
  ScanLines lines_;
  CornerTable corners_;
  Frontier frontier_;
  std::vector<Cell> goals_;

  std::optional<CornerLandmarks> landmarks_;
  /// Work is counted in nodes: this query's, what recent queries have to spend, and what a field takes.
  std::int64_t work_ = 0;
  std::int64_t savings_ = 0;
  std::int64_t field_work_ = 0;
};

}  // namespace gridwalk::detail
