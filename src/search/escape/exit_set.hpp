#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridwalk/grid.hpp"

namespace gridwalk::detail::maze {

/// A great many exits, a bit each.
class ExitSet {
 public:
  /// Borrows `floor`. Throws `Error` for an exit that is not open.
  ExitSet(const Grid& floor, std::span<const Cell> exits);

  /// The exits that a route of at most `steps` from `start` might end at: they are near enough, and are the
  /// start itself or beside floor that is no exit.
  [[nodiscard]] std::vector<Cell> within(Cell start, std::int64_t steps) const;

 private:
  const Grid& floor_;
  /// Open on the exits.
  Grid exits_;
};

}  // namespace gridwalk::detail::maze
