#pragma once

#include <vector>

#include "gridwalk/route.hpp"
#include "search/graph/floor.hpp"

namespace gridwalk::detail {

/// Pulls routes taut, into straight segments between cell centres that touch no wall, even at a corner.
/// No waypoint can then be left out. A step that cuts a corner, as the rules may allow, stays if it must.
class Smoother {
 public:
  explicit Smoother(const Floor& floor);

  /// Never longer than `route`.
  [[nodiscard]] Route smooth(Route route);

 private:
  [[nodiscard]] bool sees(Cell from, Cell to) const;
  void take_turns(const Route& route);
  void drop_needless();
  bool tighten();
  [[nodiscard]] Cell slide(Cell before, Cell bend, Cell after) const;
  bool split(Cell before, Cell bend, Cell after);

  const Floor& floor_;
  std::vector<Cell> points_;
  /// The next version of `points_`, while a pass writes it.
  std::vector<Cell> draft_;
};

}  // namespace gridwalk::detail
