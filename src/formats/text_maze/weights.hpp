#pragma once

#include "formats/document.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail::text_maze {

/// Reads a map of costs: separated numbers, or else a digit a cell. `#`, `inf` and whatever `options` names
/// as a wall are blocked. Throws for any other cell that is not a number of 0 or more.
[[nodiscard]] Document read_weights(const Text& text, const ReadOptions& options);

}  // namespace gridwalk::detail::text_maze
