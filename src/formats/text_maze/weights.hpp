#pragma once

#include "formats/document.hpp"
#include "formats/text_maze/layout/layout.hpp"

namespace gridwalk::detail::text_maze {

/// Reads a map of costs: separated numbers, or else a digit a cell. `#`, `inf` and whatever `request` names
/// as a wall are blocked. Throws for any other cell that is not a number of 0 or more.
[[nodiscard]] Document read_weights(const Layout& layout, const Request& request);

}  // namespace gridwalk::detail::text_maze
