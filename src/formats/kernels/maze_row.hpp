#pragma once

#include <cstdint>
#include <string_view>

namespace gridwalk::detail {

/// Sorts the bytes of a row into two rows of bits, each of `ceil(row.size() / 64)` words: `open` for all but
/// `#`, and `marks` for all but `#` and space. Bits past the end are 0. True if there is any mark.
bool pack_maze_row(std::string_view row, std::uint64_t* open, std::uint64_t* marks);

}  // namespace gridwalk::detail
