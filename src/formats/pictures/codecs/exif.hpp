#pragma once

#include <string_view>

#include "core/image.hpp"

namespace gridwalk::detail {

/// `image`, turned and mirrored as the Exif orientation in the JPEG file `jpeg` says.
[[nodiscard]] Image turned_upright(Image image, std::string_view jpeg);

}  // namespace gridwalk::detail
