#pragma once

#include <string>

#include "render/drawing/drawing.hpp"

namespace gridwalk::detail {

/// Fills the strip below the map: the key to a heat map, a trail or a trace, and the time.
void add_legend(const Drawing& drawing, const Moment& moment, Shapes& shapes);

/// `value` to so many decimals, or with an exponent if it is very large or needs very many.
[[nodiscard]] std::string number_text(double value, int decimals);

}  // namespace gridwalk::detail
