#include "search/escape/lattice.hpp"

#include <array>
#include <bit>
#include <functional>
#include <numeric>

#include "core/bits.hpp"
#include "core/layers.hpp"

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

/// Writes the 32 rooms in each word of row `y`. Those past the width spill into the next row's place.
void fill_row(const Grid& floor, int y, int first_column, std::uint8_t* rooms) {
  const auto stride = static_cast<std::ptrdiff_t>(GridBits::stride(floor));
  const std::uint64_t* word = GridBits::row(floor, y);
  for (std::ptrdiff_t i = 0; i < stride; ++i, ++word) {
    const std::uint64_t before = i > 0 ? word[-1] : 0;
    const std::uint64_t after = i + 1 < stride ? word[1] : 0;
    const auto of_rooms = [&](std::uint64_t ways) { return (ways & *word) >> first_column & even_bits; };
    const std::uint64_t up = y >= 2 ? of_rooms(word[-stride] & word[-2 * stride]) : 0;
    const std::uint64_t down = y + 2 < floor.height() ? of_rooms(word[stride] & word[2 * stride]) : 0;
    const std::uint64_t left = of_rooms((*word << 1 | before >> 63) & (*word << 2 | before >> 62));
    const std::uint64_t right = of_rooms((*word >> 1 | after << 63) & (*word >> 2 | after << 62));
    const std::uint64_t vertical = up | down << 1;
    const std::uint64_t horizontal = left | right << 1;
    for (int x = 0; x < 64; x += 16, rooms += 8) {
      store_word(rooms, pairs_as_bytes(vertical >> x) | pairs_as_bytes(horizontal >> x) << 2);
    }
  }
}

}  // namespace

std::optional<Cell> find_lattice(const Grid& floor) {
  // The columns that have an open cell in some even row, and in some odd row.
  std::array<std::uint64_t, 2> open{};
  const auto fits = [&](Cell origin) { return (open[1 - origin.y] & even_bits << (1 - origin.x)) == 0; };
  std::optional<Cell> found;
  for (int y = 0; y < floor.height(); ++y) {
    const std::uint64_t* row = GridBits::row(floor, y);
    open[y % 2] = std::accumulate(row, row + GridBits::stride(floor), open[y % 2], std::bit_or{});
    found.reset();
    for (const Cell origin : {Cell{1, 1}, Cell{0, 1}, Cell{1, 0}, Cell{0, 0}}) {
      if (fits(origin)) found = origin;
    }
    if (!found) break;
  }
  return found;
}

Rooms::Rooms(const Grid& floor, Cell origin)
    : origin_(origin),
      columns_((floor.width() - origin.x + 1) / 2),
      bytes_(columns_ * ((floor.height() - origin.y + 1) / 2) + 2 * margin) {
  for (int y = origin.y; y < floor.height(); y += 2) fill_row(floor, y, origin.x, bytes() + y / 2 * columns_);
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
