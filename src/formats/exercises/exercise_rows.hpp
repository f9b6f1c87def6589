#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "formats/text/text.hpp"

namespace gridwalk::detail {

/// The rows of a map drawn a character a cell, as in the maze, trail and dodge exercises.
/// They point into the `Text`, which must outlive them.
struct ExerciseRows {
  /// The index in `Text::lines()` of the first row.
  std::size_t first = 0;
  /// A row shorter than `width` was ragged, and the rest of it is padding.
  std::vector<std::string_view> rows;
  /// In characters.
  int width = 0;
  bool has_header = false;

  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
};

/// Finds the rows below an optional title and header (`ROWS` or `ROWS COLUMNS`), among blank lines.
/// Rows of equal length stay as they are, less any blanks beyond a complete frame of `#`; ragged ones lose
/// their trailing blanks. A blank first or last line is a row only if the header counts it.
/// Throws for a header that contradicts the rows, and past the size limit.
[[nodiscard]] ExerciseRows read_exercise_rows(const Text& text);

}  // namespace gridwalk::detail
