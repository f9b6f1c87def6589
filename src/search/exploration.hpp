#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridwalk/escape.hpp"

namespace gridwalk::detail {

/// The round in which a search reached each cell, for `Scene::explored`. It takes four bytes a cell.
class Exploration {
 public:
  Exploration() = default;
  explicit Exploration(const Grid& floor) : width_(floor.width()), rounds_(width_ * floor.height(), -1) {}

  /// From 0, or -1 for never.
  std::int64_t operator()(Cell cell) const { return rounds_[cell.y * width_ + cell.x]; }

  void record(Cell cell, std::int64_t round) {
    rounds_[cell.y * width_ + cell.x] = static_cast<std::int32_t>(round);
  }

 private:
  std::size_t width_ = 0;
  std::vector<std::int32_t> rounds_;
};

/// Repeats the search that `escape` makes, and records it.
[[nodiscard]] Exploration explore(const Grid& floor, Cell start, std::span<const Cell> exits, Solver solver);

}  // namespace gridwalk::detail
