#pragma once

#include <cstdint>
#include <vector>

#include "search/graph/floor.hpp"

namespace gridwalk::detail {

/// The legal moves from every cell of a floor, row by row: the one place where the rules on moves, corners
/// and thin walls are applied. Every move can be made backwards too.
class MoveTable {
 public:
  explicit MoveTable(const Floor& floor) : floor_(floor) {}

  [[nodiscard]] const std::uint8_t* data() const { return ways_.data(); }

  /// Reads the whole floor the first time, and then its edits, in O(1) each.
  void catch_up();

 private:
  void rebuild();
  void refresh(Cell cell);

  const Floor& floor_;
  Revision seen_;
  std::vector<std::uint8_t> ways_;
};

}  // namespace gridwalk::detail
