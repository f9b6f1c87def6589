#pragma once

// Numbers written in cells. Each function adds nothing where there is no room to read them.

#include "render/drawing/drawing.hpp"

namespace gridwalk::detail {

/// A heat map's values.
void add_values(const Drawing& drawing, const Moment& moment, Shapes& shapes);
/// The steps of a trail's way home.
void add_step_numbers(const Drawing& drawing, Shapes& shapes);
/// The minutes that the walker stays at each place where it waits.
void add_waits(const Drawing& drawing, Shapes& shapes);

}  // namespace gridwalk::detail
