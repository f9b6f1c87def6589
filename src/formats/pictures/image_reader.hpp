#pragma once

#include <string_view>

#include "core/image.hpp"
#include "formats/text/input.hpp"

namespace gridwalk::detail {

/// Whether `bytes` open like a PNG, JPEG, BMP, PBM, PGM or PPM file.
[[nodiscard]] bool is_image(std::string_view bytes);

/// Decodes a picture, with no gamma applied. Throws if it is none, truncated, corrupt or past the size limit.
[[nodiscard]] Image read_image(const Input& input);

}  // namespace gridwalk::detail
