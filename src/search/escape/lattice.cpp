#include "search/escape/lattice.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>

#include "core/layers.hpp"
#include "core/machine/bits.hpp"
#include "core/machine/compiler.hpp"

namespace gridwalk::detail::maze {
namespace {

constexpr std::uint64_t even_bits = 0x5555555555555555;

/// Moves each of the eight lowest pairs of bits to a byte of its own.
std::uint64_t pairs_as_bytes(std::uint64_t pairs) {
  pairs &= 0xFFFF;
  pairs = (pairs | pairs << 24) & 0x000000FF000000FF;
  pairs = (pairs | pairs << 12) & 0x000F000F000F000F;
  return (pairs | pairs << 6) & 0x0303030303030303;
}

/// For each heading, the cells of word `i` of row `y` from which the next `pitch` cells that way are open
/// too.
template <int pitch>
std::array<std::uint64_t, 4> open_ways(const Grid& floor, int y, std::ptrdiff_t i) {
  const auto stride = static_cast<std::ptrdiff_t>(GridBits::stride(floor));
  const std::uint64_t* const word = GridBits::row(floor, y) + i;
  const std::uint64_t before = i > 0 ? word[-1] : 0;
  const std::uint64_t after = i + 1 < stride ? word[1] : 0;
  std::array<std::uint64_t, 4> ways{*word, *word, *word, *word};
  for (int far = 1; far <= pitch; ++far) {
    ways[north] &= y >= far ? word[-far * stride] : 0;
    ways[south] &= y + far < floor.height() ? word[far * stride] : 0;
    ways[west] &= *word << far | before >> (64 - far);
    ways[east] &= *word >> far | after << (64 - far);
  }
  return ways;
}

/// Writes eight rooms at a time, so some past the width spill into the place of the next row.
template <int pitch>
GRIDWALK_FLATTEN void fill_rooms(const Grid& floor, Cell origin, std::ptrdiff_t columns, std::uint8_t* row) {
  const int width = floor.width();
  for (int y = origin.y; y < floor.height(); y += pitch, row += columns) {
    std::uint8_t* rooms = row;
    for (int left = 0; left < width; left += 64) {
      std::array<std::uint64_t, 4> ways = open_ways<pitch>(floor, y, left / 64);
      const int cells = std::min(64, width - left);
      if constexpr (pitch == 2) {
        for (std::uint64_t& way : ways) way = way >> origin.x & even_bits;
        const std::uint64_t vertical = ways[north] | ways[south] << 1;
        const std::uint64_t horizontal = ways[west] | ways[east] << 1;
        for (int x = 0; x < cells; x += 16, rooms += 8) {
          store_word(rooms, pairs_as_bytes(vertical >> x) | pairs_as_bytes(horizontal >> x) << 2);
        }
      } else {
        for (int x = 0; x < cells; x += 8, rooms += 8) {
          std::uint64_t bytes = 0;
          for (const Heading heading : headings) bytes |= bits_as_bytes[ways[heading] >> x & 0xFF] << heading;
          store_word(rooms, bytes);
        }
      }
    }
  }
}

std::ptrdiff_t rooms_along(int side, int first, int pitch) { return (side - first + pitch - 1) / pitch; }

}  // namespace

std::optional<Lattice> find_lattice(const Grid& floor) {
  // The columns that have an open cell in some even row, and in some odd row.
  std::array<std::uint64_t, 2> open{};
  const auto fits = [&](Cell origin) { return (open[1 - origin.y] & even_bits << (1 - origin.x)) == 0; };
  std::optional<Lattice> found;
  for (int y = 0; y < floor.height(); ++y) {
    const std::uint64_t* row = GridBits::row(floor, y);
    open[y % 2] = std::accumulate(row, row + GridBits::stride(floor), open[y % 2], std::bit_or{});
    found.reset();
    // The last that fits is taken, as 0,0 alone has a room on a map one cell wide or high.
    for (const Cell origin : {Cell{1, 1}, Cell{0, 1}, Cell{1, 0}, Cell{0, 0}}) {
      if (fits(origin)) found = Lattice{origin};
    }
    if (!found) break;
  }
  return found;
}

Rooms::Rooms(const Grid& floor, Lattice lattice)
    : lattice_(lattice),
      columns_(rooms_along(floor.width(), lattice.origin.x, pitch())),
      bytes_(columns_ * rooms_along(floor.height(), lattice.origin.y, pitch()) + 2 * margin) {
  (pitch() == 2 ? fill_rooms<2> : fill_rooms<1>)(floor, lattice.origin, columns_, bytes());
}

int Rooms::count_run(Index first, Heading heading, std::uint8_t byte) const {
  const std::uint8_t* const room = bytes() + first;
  int count = 0;
  if (heading == north || heading == south) {
    for (const Index stride = step(heading); room[count * stride] == byte;) ++count;
    return count;
  }
  for (;; count += 8) {
    const std::uint64_t others =
        load_word(heading == east ? room + count : room - count - 7) ^ byte * each_byte;
    if (others != 0)
      return count + (heading == east ? std::countr_zero(others) : std::countl_zero(others)) / 8;
  }
}

}  // namespace gridwalk::detail::maze
