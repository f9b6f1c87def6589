#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridwalk/grid.hpp"
#include "search/jump/jump_search.hpp"

namespace gridwalk::detail {

/// Routes through a maze whose dead ends have been filled in, in one pass. Each filled cell remembers its one
/// way out, so a route climbs out from both ends and searches only the loops that are left, if any.
/// It does not follow edits.
class DeadEnds {
 public:
  /// Empty unless most of the grid is twisting dead ends.
  [[nodiscard]] static std::optional<DeadEnds> fill(const Grid& grid, Moves moves);

  /// As `JumpSearch::trace`.
  [[nodiscard]] bool trace(Cell from, Cell to, std::vector<Cell>& turns);

 private:
  /// The numbers of the cells on a way out, in order.
  using Climb = std::vector<std::uint32_t>;

  DeadEnds(const Grid& loops, Moves moves, std::vector<std::uint8_t> ways);

  void climb(Cell from, Cell to);
  void append_turns(Cell first, const Climb& climb, std::vector<Cell>& turns) const;

  int width_;
  /// For each cell: 0, or that it is filled and its heading out.
  std::vector<std::uint8_t> ways_;
  JumpSearch loops_;
  Climb from_climb_;
  Climb to_climb_;
};

}  // namespace gridwalk::detail
