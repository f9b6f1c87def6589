#pragma once

// The movement rules written out as plainly as possible, for the router to race.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwalk/router.hpp"

namespace gridwalk::test {

/// What a walk has used. Costs are counted in whole tenths, so that equal ones are exactly equal.
struct Tally {
  std::int64_t straight_tenths = 0;
  std::int64_t diagonal_tenths = 0;
  int lines = 0;
  int steps = 0;

  [[nodiscard]] double cost() const;
  /// By cost, then straight lines, then steps.
  [[nodiscard]] bool operator<(const Tally& other) const;
};

/// A snapshot of a map under some rules. Costs must be whole tenths.
class Reference {
 public:
  Reference(const Grid& map, const Costs* costs, const Rules& rules);

  [[nodiscard]] int width() const { return grid_.width() / pitch_; }
  [[nodiscard]] int height() const { return grid_.height() / pitch_; }
  [[nodiscard]] bool is_open(Cell cell) const { return grid_.is_open(on_grid(cell)); }
  [[nodiscard]] std::vector<Cell> open_cells() const;

  [[nodiscard]] bool allows(Cell from, Cell to) const;
  /// Whether the segment between two cells' centres touches no wall.
  [[nodiscard]] bool sees(Cell from, Cell to) const;

  /// Dijkstra's search: the best tally to each cell, row by row. Lines count only with `fewest_turns`.
  [[nodiscard]] std::vector<std::optional<Tally>> spread(std::span<const Cell> from) const;
  /// The tally of a walk, or nothing if a move is not allowed.
  [[nodiscard]] std::optional<Tally> walk(std::span<const Cell> cells) const;

 private:
  [[nodiscard]] Cell on_grid(Cell cell) const {
    return {pitch_ * (cell.x + 1) - 1, pitch_ * (cell.y + 1) - 1};
  }
  [[nodiscard]] bool allows_straight(Cell from, Cell to) const;
  [[nodiscard]] Tally after(Tally tally, Cell from, Cell to, bool turns) const;

  Grid grid_;
  const Costs* costs_;
  Rules rules_;
  int pitch_;
};

}  // namespace gridwalk::test
