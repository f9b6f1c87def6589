#pragma once

#include <span>
#include <vector>

#include "formats/text/text.hpp"
#include "formats/text_maze/layout/cut.hpp"

namespace gridwalk::detail::text_maze {

/// The rows of a map written as in JSON, NumPy or source code: lists such as `[0, 1, 0]`, however indented,
/// or strings, without their brackets or quotes. Of several such tables in `lines` it takes the largest.
/// Empty for any other file. Throws for a list of tables, and for JSON with no table.
[[nodiscard]] std::vector<Row> find_list_rows(const Text& text, std::span<const Row> lines);

}  // namespace gridwalk::detail::text_maze
