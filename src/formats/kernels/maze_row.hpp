#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gridwalk::detail {

/// `count` rows of `width` bytes, each `pitch` bytes after the one before.
struct RowShape {
  std::size_t width = 0;
  std::size_t pitch = 0;
  std::size_t count = 1;
};

/// Sorts the bytes of each row at the start of `text` into two rows of bits, each of `ceil(width / 64)`
/// words: `open` for all but `#`, and `marks` for all but `#` and space. Bits past the width are 0. True if
/// there is any mark.
bool pack_maze_rows(std::string_view text, RowShape shape, std::uint64_t* open, std::uint64_t* marks);

inline bool pack_maze_row(std::string_view row, std::uint64_t* open, std::uint64_t* marks) {
  return pack_maze_rows(row, {row.size()}, open, marks);
}

}  // namespace gridwalk::detail
