#pragma once

// Lettering for PNG and GIF. It has digits, small letters and a few signs; capitals come out small, and
// anything else as a question mark.

#include <string_view>

#include "render/drawing/shapes.hpp"

namespace gridwalk::detail {

/// How wide `text` is when its digits are `size` high.
[[nodiscard]] double text_width(std::string_view text, double size);

[[nodiscard]] Figure lettering(const Label& label);

}  // namespace gridwalk::detail
