#include "search/escape/exit_set.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/bounds.hpp"
#include "core/compass.hpp"
#include "core/layers.hpp"
#include "core/machine/bits.hpp"

namespace gridwalk::detail::maze {

namespace {

constexpr std::array<std::uint64_t, 64> single_bits = [] {
  std::array<std::uint64_t, 64> table{};
  for (int i = 0; i < 64; ++i) table[i] = std::uint64_t{1} << i;
  return table;
}();

}  // namespace

ExitSet::ExitSet(const Grid& floor, std::span<const Cell> exits)
    : floor_(floor), exits_(floor.width(), floor.height(), false) {
  // Exits come in reading order as a rule, so those of one word are gathered before it is touched.
  for (auto exit = exits.begin(); exit != exits.end();) {
    const auto first = exit;
    const Cell corner{first->x & ~63, first->y};
    std::uint64_t bits = 0;
    const auto key_of = [](const Cell& cell) { return load_word(&cell) >> 6; };
    for (const std::uint64_t key = key_of(corner); exit != exits.end() && key_of(*exit) == key; ++exit) {
      bits |= single_bits[exit->x & 63];
    }
    if (!floor.contains(corner) || (bits & ~GridBits::row(floor, corner.y)[corner.x / 64]) != 0) {
      std::for_each(first, exit, [&](Cell cell) { check_open(cell, floor, "the exit"); });
    }
    GridBits::fill_row(exits_, corner.y)[corner.x / 64] |= bits;
  }
}

std::vector<Cell> ExitSet::within(Cell start, std::int64_t steps) const {
  if (exits_.is_open(start)) return {start};
  const auto words = static_cast<int>(GridBits::stride(floor_));
  const auto bare = [&](int word, int y) -> std::uint64_t {
    if (word < 0 || word >= words || y < 0 || y >= floor_.height()) return 0;
    return GridBits::row(floor_, y)[word] & ~GridBits::row(exits_, y)[word];
  };
  std::vector<Cell> found;
  const auto top = static_cast<int>(std::max<std::int64_t>(0, start.y - steps));
  for (int y = top; y < floor_.height() && y - start.y <= steps; ++y) {
    for (int word = 0; word < words; ++word) {
      std::uint64_t bits = GridBits::row(exits_, y)[word];
      if (bits == 0) continue;
      bits &= bare(word, y - 1) | bare(word, y + 1) | bare(word, y) << 1 | bare(word - 1, y) >> 63 |
              bare(word, y) >> 1 | bare(word + 1, y) << 63;
      for (; bits != 0; bits &= bits - 1) {
        const Cell exit{64 * word + std::countr_zero(bits), y};
        if (manhattan(exit, start) <= steps) found.push_back(exit);
      }
    }
  }
  return found;
}

}  // namespace gridwalk::detail::maze
