#pragma once

// The shapes that symbols make in a table: the evidence for what they mean.

#include <bitset>
#include <optional>
#include <vector>

#include "formats/text_maze/table.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail::text_maze {

using SymbolSet = std::bitset<max_symbols>;

[[nodiscard]] SymbolSet set_of(const std::vector<SymbolId>& ids);

/// A rectangle of cells, edges included.
struct Box {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;

  [[nodiscard]] int width() const { return right - left + 1; }
  [[nodiscard]] int height() const { return bottom - top + 1; }
  [[nodiscard]] std::int64_t area() const { return std::int64_t{width()} * height(); }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= left && cell.x <= right && cell.y >= top && cell.y <= bottom;
  }

  friend bool operator==(const Box&, const Box&) = default;
};

/// The smallest box around the cells of `symbols`. It has no area if there are none.
[[nodiscard]] Box box_around(const Table& table, const SymbolSet& symbols);

/// The box around all that is not blank.
[[nodiscard]] Box drawn_box(const Table& table);

/// Whether a space is written anywhere in `box`. Padding does not count.
[[nodiscard]] bool has_blank_within(const Table& table, const Box& box);

/// How much of the edge of `box` is `symbols`, from 0 to 1. It is 0 for a box too thin to have an inside.
[[nodiscard]] double share_of_edge(const Table& table, const Box& box, const SymbolSet& symbols);

[[nodiscard]] inline bool reads_before(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

/// North, south, west and east.
[[nodiscard]] inline std::array<Cell, 4> neighbours(Cell cell) {
  return {{{cell.x, cell.y - 1}, {cell.x, cell.y + 1}, {cell.x - 1, cell.y}, {cell.x + 1, cell.y}}};
}

[[nodiscard]] int count_neighbours(const Table& table, Cell cell, const SymbolSet& symbols);

/// The cells that can be walked to from `from` over `symbols`.
struct Reach {
  Reach(const Table& table, Cell from, const SymbolSet& symbols);

  Grid cells;
  /// How many of each symbol.
  std::array<std::int64_t, max_symbols> counts = {};
};

/// The fewest steps over `symbols` from `from` to the nearest of `goals`, without leaving `box`.
[[nodiscard]] std::optional<std::int64_t> fewest_steps(const Table& table, const Box& box, Cell from,
                                                       const std::vector<Cell>& goals,
                                                       const SymbolSet& symbols);

/// Whether a symbol makes lines rather than areas, as the walls of a maze do.
[[nodiscard]] bool is_thin(const Table& table, SymbolId id);

/// Whether every cell an even number of rows and columns from `cell` is one of `symbols`, as the rooms and
/// posts of a generated maze are.
[[nodiscard]] bool fills_every_second(const Table& table, Cell cell, const SymbolSet& symbols);

}  // namespace gridwalk::detail::text_maze
