#pragma once

// What a jump point search sees from a cell. None of it depends on the query.

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/compiler.hpp"
#include "search/jump/scan_lines.hpp"

namespace gridwalk::detail {

inline constexpr int longest_sweep = 32;

/// Which runs of a sweep are leads. Bits 2k and 2k + 1 are for the two that start after k steps.
struct Survey {
  std::uint64_t runs;
  /// Whether the sweep goes all of `longest_sweep` steps.
  bool goes_on;
};

[[nodiscard]] GRIDWALK_INLINE std::uint64_t lead_pair(const ScanLines& lanes, ScanLines::Position first,
                                                      ScanLines::Position second) {
  return (lanes.leads(first) & 1) + 2 * (lanes.leads(second) & 1);
}

/// The diagonal between `heading` and the next to the right, with runs in those two headings.
[[nodiscard]] GRIDWALK_INLINE Survey survey_diagonal(const ScanLines& lanes, Cell from, Heading heading) {
  const Heading right = right_of(heading);
  const ScanLines::Position line = lanes.stride(heading, right);
  const ScanLines::Position right_line = lanes.stride(right, heading);
  ScanLines::Position first = lanes.position(from, heading);
  ScanLines::Position second = lanes.position(from, right);
  std::uint64_t runs = 0;
  // A step needs the cell ahead in this line, and those beside and ahead in the next line.
  std::uint64_t this_line = lanes.open(first + 1);
  for (int shift = 0; shift < 2 * longest_sweep; shift += 2) {
    runs |= lead_pair(lanes, first, second) << shift;
    const std::uint64_t next_line = lanes.open(first + line);
    if ((this_line & next_line & next_line >> 1 & 1) == 0) return {runs, false};
    this_line = next_line >> 2;
    first += line + 1;
    second += right_line + 1;
  }
  return {runs, true};
}

/// The column to the north or south, with runs east and west.
[[nodiscard]] GRIDWALK_INLINE Survey survey_column(const ScanLines& lanes, Cell from, Heading heading) {
  const ScanLines::Position line = lanes.stride(east, heading);
  const ScanLines::Position first = lanes.position(from, east);
  const ScanLines::Position second = lanes.position(from, west);
  const int cells = std::countr_one(lanes.open(lanes.position(from, heading)));
  std::uint64_t runs = 0;
  for (int step = 0; step < std::min(cells, longest_sweep); ++step) {
    runs |= lead_pair(lanes, first + step * line, second - step * line) << 2 * step;
  }
  return {runs, cells > longest_sweep};
}

/// Bit 0 says that a wall has just ended on the right, and bit 1 on the left.
[[nodiscard]] GRIDWALK_INLINE unsigned wall_ends(const ScanLines& lanes, Cell cell, Heading heading) {
  const ScanLines::Position behind = lanes.position(cell, heading) - 1;
  const ScanLines::Position line = lanes.stride(heading, right_of(heading));
  return unsigned{(lanes.open(behind + line) & 0b11) == 0b10} |
         unsigned{(lanes.open(behind - line) & 0b11) == 0b10} << 1;
}

/// At a jump point that is only a bend in a corridor, the one heading that leads on. At any other, `heading`.
[[nodiscard]] GRIDWALK_INLINE Heading way_round(const ScanLines& lanes, ScanLines::Position at,
                                                Heading heading) {
  if ((lanes.open(at + 1) & 1) != 0) return heading;
  const ScanLines::Position line = lanes.stride(heading, right_of(heading));
  return static_cast<Heading>(heading + (lanes.open(at + line) & 1) - (lanes.open(at - line) & 1)) % 4;
}

}  // namespace gridwalk::detail
