#pragma once

#include <span>
#include <vector>

#include "formats/text_maze/layout/cut.hpp"

namespace gridwalk::detail::text_maze {

/// The rows of a table with a bar on each side of every cell, as in Markdown, without their outer bars and
/// the rules between them. Empty if `lines` are anything else, such as wall art.
[[nodiscard]] std::vector<Row> find_ruled_rows(std::span<const Row> lines);

}  // namespace gridwalk::detail::text_maze
