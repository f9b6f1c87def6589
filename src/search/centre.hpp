#pragma once

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk::detail {

struct CentreLine {
  Route route;
  /// The usual width of the corridors along it, in cells.
  int corridor = 1;
};

/// A line to draw for `route`: the same way through `floor`, but along the middle of the corridors.
[[nodiscard]] CentreLine centre_line(const Grid& floor, const Route& route);

}  // namespace gridwalk::detail
