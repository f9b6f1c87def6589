#pragma once

// Lengths as whole numbers, and the goals that a jump point search heads for.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <tuple>

#include "core/machine/compiler.hpp"
#include "gridwalk/cell.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk::detail {

template <Moves moves>
struct JumpMetric {
  // No fraction with a smaller denominator lies between this one and √2, so two lengths compare as they
  // truly do unless one has 1.3 billion more diagonals. No shortest route on 2³¹ cells has that many.
  static constexpr std::uint64_t straight = moves == Moves::eight ? 1'311'738'121 : 1;
  static constexpr std::uint64_t diagonal = moves == Moves::eight ? 1'855'077'841 : 2;

  /// The length of a walk over open ground. Neither side is negative.
  [[nodiscard]] static constexpr std::uint64_t length(int dx, int dy) {
    const auto across = static_cast<std::uint64_t>(dx);
    const auto down = static_cast<std::uint64_t>(dy);
    return (across + down) * straight - std::min(across, down) * (2 * straight - diagonal);
  }
};

/// A target has `holds(cell)`, and `gap(cell)`: how far across and down every goal is, at least.
struct OneTarget {
  Cell goal;

  [[nodiscard]] Cell aim() const { return goal; }
  [[nodiscard]] GRIDWALK_INLINE bool holds(Cell cell) const { return cell == goal; }
  [[nodiscard]] GRIDWALK_INLINE Cell gap(Cell cell) const {
    return {std::abs(cell.x - goal.x), std::abs(cell.y - goal.y)};
  }
};

/// Several goals, and the box round them.
struct BoxedTarget {
  static bool precedes(Cell a, Cell b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

  /// There is at least one. `holds` needs them in the order of `precedes`.
  explicit BoxedTarget(std::span<const Cell> cells) : goals(cells), low(cells.front()), high(low) {
    for (const Cell cell : cells) {
      low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
      high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
  }

  [[nodiscard]] Cell aim() const { return goals[goals.size() / 2]; }
  [[nodiscard]] GRIDWALK_INLINE bool holds(Cell cell) const {
    return gap(cell) == Cell{} && std::binary_search(goals.begin(), goals.end(), cell, precedes);
  }
  [[nodiscard]] GRIDWALK_INLINE Cell gap(Cell cell) const {
    return {std::max({low.x - cell.x, cell.x - high.x, 0}), std::max({low.y - cell.y, cell.y - high.y, 0})};
  }

  std::span<const Cell> goals;
  Cell low;
  Cell high;
};

}  // namespace gridwalk::detail
