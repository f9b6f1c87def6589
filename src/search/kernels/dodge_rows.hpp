#pragma once

// The two steps that dodging repeats every minute, 64 cells to a word.

#include <cstdint>

#include "core/cpu.hpp"
#include "search/dodge/obstacles.hpp"

namespace gridwalk::detail {

/// A row of bits that starts part of the way into a word.
struct ShiftedRow {
  const std::uint64_t* words;
  int shift;

  /// It also reads the word after. Two shifts, because one of 64 is undefined.
  [[nodiscard]] std::uint64_t operator[](std::ptrdiff_t i) const {
    return words[i] >> shift | words[i + 1] << 1 << (63 - shift);
  }
};

/// One row of the map at one minute.
struct CloudRow {
  const std::uint64_t* floor;
  /// Set where there is no cloud that moves this way.
  const std::uint64_t* north;
  const std::uint64_t* south;
  /// Set where there is one, but only to be believed within `inside`.
  ShiftedRow west;
  ShiftedRow east;
  const std::uint64_t* inside;
};

/// Sets the words of row `open` that `box` touches to the floor that no cloud covers.
void uncover(const CloudRow& row, Box box, std::uint64_t* open, Kernels which);

/// Sets `after`, within `box`, to where a walker on a cell of `before` can be as `moment` ends.
void spread(const Plane& before, const Moment& moment, Box box, Plane& after, Kernels which);

}  // namespace gridwalk::detail
