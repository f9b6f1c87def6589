#pragma once

#include <string_view>

#include "formats/document.hpp"
#include "formats/text/input.hpp"

namespace gridwalk::detail {

[[nodiscard]] inline bool is_npy(std::string_view bytes) { return bytes.starts_with("\x93NUMPY"); }

/// Reads a NumPy table of booleans, numbers or single characters as it would the same table in text, which is
/// also its form. Throws for any other array, for one of over 2²⁸ cells, and for a file too short for its
/// shape.
[[nodiscard]] Document read_npy(const Input& input, const Request& request);

}  // namespace gridwalk::detail
