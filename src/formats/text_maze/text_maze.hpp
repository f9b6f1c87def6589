#pragma once

#include "formats/document.hpp"
#include "formats/text_maze/layout/layout.hpp"

namespace gridwalk::detail::text_maze {

/// Reads a maze drawn in text, working out its walls and ends from its structure. Where two
/// readings are plausible it throws, naming the option that settles it. Linear time, and a byte a cell.
/// With `ReadOptions::weights` it reads costs instead.
[[nodiscard]] Document read_text_maze(const Layout& layout, const Request& request);

}  // namespace gridwalk::detail::text_maze
