#pragma once

#include "core/sink.hpp"
#include "render/drawing/drawing.hpp"

namespace gridwalk::detail {

/// The still ground of `drawing` with `shapes` over it, as a PNG file.
void encode_png(const Drawing& drawing, const Shapes& shapes, Sink& sink);

}  // namespace gridwalk::detail
