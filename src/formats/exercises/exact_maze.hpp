#pragma once

#include <optional>

#include "formats/document.hpp"
#include "formats/text/input.hpp"

namespace gridwalk::detail {

/// Reads in one pass a maze that is laid out as the exercise states: a row count, then rows of one width with
/// one start and some exits, which need no checking. Empty for any other file, or any request but the plain
/// one.
[[nodiscard]] std::optional<Document> read_exact_maze(const Input& input, const Request& request);

}  // namespace gridwalk::detail
