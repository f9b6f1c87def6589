#include "search/escape/tiles.hpp"

#include <algorithm>
#include <array>

#include "core/layers.hpp"

namespace gridwalk::detail::maze {
namespace {

/// Swaps the off-diagonal quarters of every square of side `2 * half` in an 8×8 matrix of bytes.
template <int half>
void swap_quarters(std::array<std::uint64_t, 8>& words, std::uint64_t low_halves) {
  for (int i = 0; i < 8; ++i) {
    if ((i & half) != 0) continue;
    const std::uint64_t change = (words[i] >> 8 * half ^ words[i + half]) & low_halves;
    words[i] ^= change << 8 * half;
    words[i + half] ^= change;
  }
}

/// Turns eight rows of 64 cells into eight blocks.
void transpose_bytes(std::array<std::uint64_t, 8>& words) {
  swap_quarters<4>(words, 0x00000000FFFFFFFF);
  swap_quarters<2>(words, 0x0000FFFF0000FFFF);
  swap_quarters<1>(words, 0x00FF00FF00FF00FF);
}

}  // namespace

Tiles::Tiles(const Grid& floor)
    : columns_((floor.width() + 7) / 8), rows_((floor.height() + 7) / 8), tiles_(index(0, rows_)) {
  const std::size_t stride = GridBits::stride(floor);
  for (int row = 0; row < rows_; ++row) {
    const std::uint64_t* source = GridBits::row(floor, 8 * row);
    const int height = std::min(8, floor.height() - 8 * row);
    for (int column = 0; column < columns_; column += 8, ++source) {
      std::array<std::uint64_t, 8> words{};
      for (int y = 0; y < 8; ++y) words[y] = y < height ? source[y * stride] : 0;
      transpose_bytes(words);
      Tile* const tiles = at(column, row);
      const int count = std::min(8, columns_ - column);
      for (int i = 0; i < count; ++i) tiles[i].unseen = words[i];
    }
  }
}

}  // namespace gridwalk::detail::maze
