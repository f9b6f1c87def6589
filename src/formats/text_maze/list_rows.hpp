#pragma once

#include <vector>

#include "formats/text/text.hpp"
#include "formats/text_maze/cut.hpp"

namespace gridwalk::detail::text_maze {

/// The rows of a map written as in JSON, NumPy or source code: lists such as `[0, 1, 0]`, or strings, without
/// their brackets or quotes. Of several such tables it takes the largest. Empty for any other file.
[[nodiscard]] std::vector<Row> find_list_rows(const Text& text);

}  // namespace gridwalk::detail::text_maze
