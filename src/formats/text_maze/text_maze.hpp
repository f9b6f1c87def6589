#pragma once

#include "formats/document.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail::text_maze {

/// Reads a maze drawn in text, working out its rows, cells, walls and ends from its structure. Where two
/// readings are plausible it throws, naming the flag that settles it. Linear time, and a byte a cell.
[[nodiscard]] Document read_text_maze(const Text& text, const Request& request);

}  // namespace gridwalk::detail::text_maze
