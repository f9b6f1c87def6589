#pragma once

#include <span>

#include "formats/text_maze/cut.hpp"

namespace gridwalk::detail::text_maze {

/// `lines` without the titles above the map and the notes below it: lines with words in them, their
/// underlines, and code fences. `lines` has no blank ones, and something is always left.
[[nodiscard]] std::span<const Row> without_prose(std::span<const Row> lines);

}  // namespace gridwalk::detail::text_maze
