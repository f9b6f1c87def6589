#pragma once

#include "output/destination.hpp"
#include "render/scene/scene.hpp"

namespace gridwalk::cli {

/// Draws `scene` as PNG, SVG or GIF, or plays it in the terminal, as `destination` asks.
void show_picture(const Destination& destination, const detail::Scene& scene);

}  // namespace gridwalk::cli
