#pragma once

#include <span>

#include "core/route_builder.hpp"
#include "search/dodge/reach.hpp"

namespace gridwalk::detail {

/// The most checkpoints that are kept for any one stretch of time.
inline constexpr int most_checkpoints = 16;

/// Extends `backward`, which has been traced from the exit to a cell of `stage` in `reach`, back to the first
/// of `checkpoints`. It uses up `reach` in replaying the minutes between them.
void retrace(Obstacles& obstacles, Reach& reach, std::span<const Checkpoint> checkpoints, int stage,
             RouteBuilder& backward);

}  // namespace gridwalk::detail
