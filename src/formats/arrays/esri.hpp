#pragma once

#include "formats/text_maze/layout/layout.hpp"

namespace gridwalk::detail {

/// Whether `text` opens like an ESRI ASCII grid, sound or not.
[[nodiscard]] bool is_esri_grid(const Text& text);

/// Its rows, wherever the lines break, and its NODATA value. Throws for a size that is missing, past the
/// limit, or not that of the values.
[[nodiscard]] text_maze::Layout read_esri_grid(const Text& text);

}  // namespace gridwalk::detail
