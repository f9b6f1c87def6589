#pragma once

// What a jump point search sees from a cell. None of it depends on the query.

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/machine/compiler.hpp"
#include "search/jump/scan_lines.hpp"

namespace gridwalk::detail {

inline constexpr int longest_sweep = 32;

/// Which runs of a sweep are leads. Bits 2k and 2k + 1 are for the two that start after k steps.
struct SweepScan {
  std::uint64_t runs;
  /// Whether the sweep goes all of `longest_sweep` steps.
  bool goes_on;
  /// After how many steps it comes to a jump point, or 0. Only a diagonal that cuts corners has them.
  int jump = 0;
};

[[nodiscard]] GRIDWALK_INLINE std::uint64_t lead_pair(const ScanLines& lines, ScanLines::Position first,
                                                      ScanLines::Position second) {
  return (lines.leads(first) & 1) + 2 * (lines.leads(second) & 1);
}

/// The diagonal between `heading` and the next to the right, with runs in those two headings.
[[nodiscard]] GRIDWALK_INLINE SweepScan scan_diagonal(const ScanLines& lines, Cell from, Heading heading) {
  const Heading right = right_of(heading);
  const ScanLines::Position line = lines.stride(heading, right);
  const ScanLines::Position right_line = lines.stride(right, heading);
  ScanLines::Position first = lines.position(from, heading);
  ScanLines::Position second = lines.position(from, right);
  std::uint64_t runs = 0;
  // A step needs the cell ahead in this line, and those beside and ahead in the next line.
  std::uint64_t this_line = lines.open(first + 1);
  for (int shift = 0; shift < 2 * longest_sweep; shift += 2) {
    runs |= lead_pair(lines, first, second) << shift;
    const std::uint64_t next_line = lines.open(first + line);
    if ((this_line & next_line & next_line >> 1 & 1) == 0) return {runs, false};
    this_line = next_line >> 2;
    first += line + 1;
    second += right_line + 1;
  }
  return {runs, true};
}

/// Whether a diagonal may pass between two cells, when it cuts corners. Only the lowest bits count.
[[nodiscard]] GRIDWALK_INLINE std::uint64_t passes_between(const ScanLines& lines, std::uint64_t one,
                                                           std::uint64_t other) {
  return one | other | std::uint64_t{lines.cut_corners() == CutCorners::both};
}

/// A diagonal that has just cut a wall's corner may turn round it. Bit 0 says that it may turn right, and bit
/// 1 left. `left`, `middle` and `right` are three cells of each line, from the one behind.
[[nodiscard]] GRIDWALK_INLINE unsigned turns_of_diagonal(const ScanLines& lines, std::uint64_t left,
                                                         std::uint64_t middle, std::uint64_t right) {
  const std::uint64_t to_right = ~middle & right & passes_between(lines, 0, right >> 1);
  const std::uint64_t to_left = ~left >> 1 & left >> 2 & passes_between(lines, 0, middle >> 2);
  return static_cast<unsigned>((to_right & 1) | (to_left & 1) << 1);
}

[[nodiscard]] GRIDWALK_INLINE unsigned turns_of_diagonal(const ScanLines& lines, Cell cell, Heading heading) {
  const ScanLines::Position behind = lines.position(cell, heading) - 1;
  const ScanLines::Position line = lines.stride(heading, right_of(heading));
  return turns_of_diagonal(lines, lines.open(behind - line), lines.open(behind), lines.open(behind + line));
}

/// As `scan_diagonal`, when diagonals cut corners. It ends before a jump point.
[[nodiscard]] GRIDWALK_INLINE SweepScan scan_cutting_diagonal(const ScanLines& lines, Cell from,
                                                              Heading heading) {
  const Heading right = right_of(heading);
  const ScanLines::Position line = lines.stride(heading, right);
  const ScanLines::Position right_line = lines.stride(right, heading);
  ScanLines::Position first = lines.position(from, heading);
  ScanLines::Position second = lines.position(from, right);
  std::uint64_t runs = 0;
  std::uint64_t this_line = lines.open(first);
  std::uint64_t next_line = lines.open(first + line);
  for (int step = 0; step < longest_sweep; ++step) {
    runs |= lead_pair(lines, first, second) << 2 * step;
    const std::uint64_t line_after = lines.open(first + 2 * line);
    if ((this_line >> 1 & next_line & next_line >> 1 & 1) == 0) [[unlikely]] {
      if ((next_line >> 1 & passes_between(lines, this_line >> 1, next_line) & 1) == 0) return {runs, false};
      if (turns_of_diagonal(lines, this_line, next_line, line_after) != 0) return {runs, false, step + 1};
    }
    this_line = next_line >> 1;
    next_line = line_after >> 1;
    first += line + 1;
    second += right_line + 1;
  }
  return {runs, true};
}

/// The column to the north or south, with runs east and west.
[[nodiscard]] GRIDWALK_INLINE SweepScan scan_column(const ScanLines& lines, Cell from, Heading heading) {
  const ScanLines::Position line = lines.stride(east, heading);
  const ScanLines::Position first = lines.position(from, east);
  const ScanLines::Position second = lines.position(from, west);
  const int cells = std::countr_one(lines.open(lines.position(from, heading)));
  std::uint64_t runs = 0;
  for (int step = 0; step < std::min(cells, longest_sweep); ++step) {
    runs |= lead_pair(lines, first + step * line, second - step * line) << 2 * step;
  }
  return {runs, cells > longest_sweep};
}

/// Bit 0 says that a wall ends on the right, between `cell` and the one behind it, and bit 1 on the left.
[[nodiscard]] GRIDWALK_INLINE unsigned wall_ends(const ScanLines& lines, Cell cell, Heading heading) {
  const ScanLines::Position behind = lines.position(cell, heading) - 1;
  const ScanLines::Position line = lines.stride(heading, right_of(heading));
  return unsigned{(lines.open(behind + line) & 0b11) == 0b10} |
         unsigned{(lines.open(behind - line) & 0b11) == 0b10} << 1;
}

/// At a jump point that is only a bend in a corridor, the one heading that leads on. At any other, `heading`.
[[nodiscard]] GRIDWALK_INLINE Heading way_round(const ScanLines& lines, ScanLines::Position at,
                                                Heading heading) {
  if ((lines.open(at + 1) & 1) != 0) return heading;
  const ScanLines::Position line = lines.stride(heading, right_of(heading));
  return static_cast<Heading>(heading + (lines.open(at + line) & 1) - (lines.open(at - line) & 1)) % 4;
}

}  // namespace gridwalk::detail
