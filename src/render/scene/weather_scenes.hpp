#pragma once

// The scenes of forecast, trail and dodge. Each borrows its arguments.

#include <vector>

#include "gridwalk/clouds.hpp"
#include "render/scene/scene.hpp"

namespace gridwalk::detail {

/// The clouds are the blocked cells of `clear`. They drift until the last has left, or until all are about to
/// be back where they began. The caller sets `value`.
[[nodiscard]] Scene forecast_scene(const Grid& clear, Weather weather);

[[nodiscard]] Scene trail_scene(const Grid& floor, const Grid& crumbs, Cell house, const Route& walk);

[[nodiscard]] Scene dodge_scene(const Grid& floor, const Clouds& clouds, std::vector<Cell> exits,
                                std::vector<Cell> stops, const Route& walk);

}  // namespace gridwalk::detail
