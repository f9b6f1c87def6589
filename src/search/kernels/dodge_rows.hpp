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

/// The clouds that move west or east, at one minute: the same window on a tape for each row.
struct RowClouds {
  const std::uint64_t* tapes;
  /// The words from one row's tape to the next.
  std::ptrdiff_t stride;
  int start;

  /// Set where there is a cloud.
  [[nodiscard]] ShiftedRow row(int y) const { return {tapes + y * stride + (start >> 6), start & 63}; }
};

/// The clouds that move north or south, at one minute: each row has those that began on another.
struct ColumnClouds {
  const std::uint64_t* sky;
  std::ptrdiff_t stride;
  const std::uint64_t* cloudless;
  /// Clouds keep to `rows` rows from `top`, and began `offset` rows further down.
  int top;
  int rows;
  int offset;
  bool wraps;

  /// Set where there is no cloud.
  [[nodiscard]] const std::uint64_t* row(int y) const {
    const auto is_outside = [this](int row) {
      return static_cast<unsigned>(row - top) >= static_cast<unsigned>(rows);
    };
    int origin = y + offset;
    if (wraps && is_outside(origin)) origin += offset < 0 ? rows : -rows;
    return is_outside(y) || is_outside(origin) ? cloudless : sky + origin * stride;
  }
};

struct CloudLayers {
  ColumnClouds north;
  ColumnClouds south;
  RowClouds west;
  RowClouds east;
  /// The columns in which `west` and `east` are to be believed.
  const std::uint64_t* inside;
};

/// Sets `open`, within `box`, to the floor that no cloud covers.
void uncover(const Grid& floor, const CloudLayers& clouds, Box box, Plane& open, Kernels which);

/// Sets `after`, within `box`, to where a walker on a cell of `before` can be as `moment` ends.
void spread(const Plane& before, const Moment& moment, Box box, Plane& after, Kernels which);

}  // namespace gridwalk::detail
