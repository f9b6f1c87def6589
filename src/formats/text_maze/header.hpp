#pragma once

#include <span>

#include "formats/text_maze/layout.hpp"

namespace gridwalk::detail::text_maze {

/// `lines` without the lines of numbers above and below the map, which it notes in `layout`. A first line
/// that could be either a header or a row is a header only if it matches the rows below. `lines` has no blank
/// ones, and something is always left.
[[nodiscard]] std::span<const Row> without_numbers(std::span<const Row> lines, Layout& layout);

}  // namespace gridwalk::detail::text_maze
