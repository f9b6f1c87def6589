#pragma once

#include <cstddef>
#include <cstdint>

#include "core/machine/bits.hpp"
#include "core/machine/zeroed.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail::maze {

/// A set of the cells in an 8×8 block: cell (x, y) is bit `8 * y + x`.
using Block = std::uint64_t;

inline constexpr Block north_edge = 0xFF;
inline constexpr Block south_edge = north_edge << 56;
inline constexpr Block west_edge = each_byte;
inline constexpr Block east_edge = west_edge << 7;

/// A cell's place in its block.
constexpr Block bit_of(Cell cell) { return Block{1} << (8 * (cell.y & 7) + (cell.x & 7)); }

struct Tile {
  /// Open cells that the search has not reached.
  Block unseen;
  /// Cells that it reached at an odd level.
  Block odd;
};

/// A grid cut into 8×8 tiles, with every open cell unseen.
class Tiles {
 public:
  explicit Tiles(const Grid& floor);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }

  /// Tiles are stored row by row.
  [[nodiscard]] Tile* at(int column, int row) { return &tiles_[index(column, row)]; }
  [[nodiscard]] const Tile& holding(Cell cell) const { return tiles_[index(cell.x >> 3, cell.y >> 3)]; }

 private:
  [[nodiscard]] std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }

  int columns_;
  int rows_;
  Zeroed<Tile> tiles_;
};

}  // namespace gridwalk::detail::maze
