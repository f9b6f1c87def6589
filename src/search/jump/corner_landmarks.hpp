#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/machine/compiler.hpp"
#include "gridwalk/field.hpp"
#include "gridwalk/grid.hpp"
#include "gridwalk/rules.hpp"
#include "search/jump/corner_table.hpp"
#include "search/jump/frontier.hpp"

namespace gridwalk::detail {

/// The distance from each corner to a few landmarks (Goldberg and Harrelson). No route between two cells is
/// shorter than the difference in their distances to any one. It does not follow edits.
class CornerLandmarks {
 public:
  static constexpr int most = 16;
  /// Distances in whole units, rounded down, and cut off at the largest number.
  struct alignas(32) Row : std::array<std::int16_t, most> {};

  /// A lower bound on the distance from any corner to one goal.
  struct Bound {
    const Row* rows = nullptr;
    /// The goal's own row lies between these, with room for all rounding.
    Row low{};
    Row high{};
    std::uint64_t unit = 0;

    [[nodiscard]] GRIDWALK_INLINE std::uint64_t at(CornerTable::Slot slot) const {
      const Row& row = rows[slot];
      std::int16_t gap = 0;
      for (int i = 0; i < most; ++i) {
        gap = std::max(
            {gap, static_cast<std::int16_t>(low[i] - row[i]), static_cast<std::int16_t>(row[i] - high[i])});
      }
      return static_cast<std::uint64_t>(gap) * unit;
    }
  };

  /// Borrows the first three. It starts with no landmark, and will serve the cells that `seed` can reach.
  /// O(cells).
  CornerLandmarks(const Grid& grid, const ScanLines& lines, const CornerTable& corners, Moves moves,
                  Cell seed);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] bool serves(Cell goal) const { return region_.is_open(goal); }

  /// Adds the corner that is farthest from those there are, in the time of one field.
  void add();

  /// A bound of 0.
  [[nodiscard]] Bound blank() const { return {.rows = rows_.data()}; }
  /// `successors` are the jump points that `goal` leads straight to. It must be served.
  [[nodiscard]] Bound toward(Cell goal, std::span<const JumpNode> successors) const;

 private:
  [[nodiscard]] Field field_from(Cell cell) const;

  const Grid& grid_;
  const ScanLines& lines_;
  const CornerTable& corners_;
  Moves moves_;
  /// A unit as a distance of `JumpMetric`, and how many make a step.
  std::uint64_t unit_ = 1;
  double units_a_step_ = 1;
  int count_ = 0;
  std::array<Cell, most + 1> cells_{};
  Grid region_;
  std::vector<Row> rows_;
  /// For each cell, a bit for each landmark that is as near as it would be with no walls.
  std::vector<std::uint16_t> in_sight_;
};

}  // namespace gridwalk::detail
