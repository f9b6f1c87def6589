#pragma once

#include <cstddef>

#include "formats/document.hpp"
#include "formats/text_maze/legend.hpp"

namespace gridwalk::detail::text_maze {

/// Gives the roles of start and exit to the symbols that mark them, once walls and floor have theirs. `gaps`
/// counts the gaps in the frame, which could be ends instead. Two like marks both get the same role. What
/// could as well be something else stays unknown.
void find_marks(const Table& table, const Request& request, std::size_t gaps, Legend& legend);

}  // namespace gridwalk::detail::text_maze
