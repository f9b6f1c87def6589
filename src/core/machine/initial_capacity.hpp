#pragma once

#include <algorithm>
#include <cstddef>

namespace gridwalk::detail {

/// What to reserve for a list of up to `most` items, so that a longer query than any before seldom allocates.
/// The system supplies the pages only as they are used.
[[nodiscard]] constexpr std::size_t initial_capacity(std::size_t most) {
  return std::min(most + 64, std::size_t{1} << 20);
}

}  // namespace gridwalk::detail
