#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridwalk/escape.hpp"

namespace gridwalk::detail {

/// The round in which a search reached each cell, for `Scene::explored`.
struct Exploration {
  int width = 0;
  /// Row by row, from 0, with -1 for never.
  std::vector<std::int32_t> rounds;

  std::int64_t operator()(Cell cell) const {
    return rounds[static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width) +
                  static_cast<std::size_t>(cell.x)];
  }
};

/// Repeats the search that `escape` makes, and records it in four bytes a cell.
[[nodiscard]] Exploration explore(const Grid& floor, Cell start, std::span<const Cell> exits, Solver solver);

}  // namespace gridwalk::detail
