#pragma once

#include "formats/pictures/maze/ends.hpp"

namespace gridwalk::detail {

/// Whether the answer of `reading` may rest on lines that are no walls: the sides of bridges, or the ruling
/// of squared paper. It has ends.
[[nodiscard]] bool may_be_bridged(const PictureReading& reading);

}  // namespace gridwalk::detail
