#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridwalk/cell.hpp"
#include "gridwalk/detail/history.hpp"
#include "gridwalk/rect.hpp"

namespace gridwalk {

namespace detail {
struct GridBits;
}

/// A rectangle of open and blocked cells, a bit each. Any number of threads may read one while none edits it.
class Grid {
 public:
  Grid() = default;
  /// Throws `Error` for a negative side, or for more than 2³¹ cells.
  Grid(int width, int height, bool open = true);
  Grid(const Grid&) = default;
  Grid(Grid&& other) noexcept;
  Grid& operator=(Grid other) noexcept;
  ~Grid() = default;

  [[nodiscard]] int width() const noexcept { return width_; }
  [[nodiscard]] int height() const noexcept { return height_; }

  [[nodiscard]] bool contains(Cell cell) const noexcept {
    return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
  }

  /// False off the grid: the edge is a wall.
  [[nodiscard]] bool is_open(Cell cell) const noexcept {
    return contains(cell) && ((words_[word_of(cell)] >> (cell.x & 63)) & 1U) != 0;
  }

  /// Opens or blocks a cell in O(1). Routers see the change at their next query. Throws `Error` off the grid.
  void set_open(Cell cell, bool open);

  /// Edits in bulk: each counts as one edit. They throw `Error`, and change nothing, unless the whole
  /// rectangle is on the grid.
  void fill(Rect area, bool open);
  /// Copies `patch`, with its top left cell at `corner`.
  void paste(Cell corner, const Grid& patch);
  /// `open` has a byte for each cell of `area`, row by row. 0 blocks the cell.
  void paste(Rect area, std::span<const std::uint8_t> open);

  friend bool operator==(const Grid& a, const Grid& b) {
    return a.width_ == b.width_ && a.height_ == b.height_ && a.words_ == b.words_;
  }

 private:
  friend struct detail::GridBits;

  [[nodiscard]] std::size_t word_of(Cell cell) const noexcept {
    return static_cast<std::size_t>(cell.y) * stride_ + static_cast<std::size_t>(cell.x >> 6);
  }

  template <class Bits>
  void write(Rect area, Bits bits);

  int width_ = 0;
  int height_ = 0;
  std::size_t stride_ = 0;
  std::vector<std::uint64_t> words_;
  detail::History history_;
};

}  // namespace gridwalk
