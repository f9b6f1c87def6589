#pragma once

// One minute of dodging, when the obstacles are held as planes.

#include <array>

#include "core/machine/cpu.hpp"
#include "gridwalk/forecast.hpp"
#include "search/dodge/plane.hpp"

namespace gridwalk::detail {

/// The map as one minute ends.
struct Moment {
  Moment(const Grid& floor, bool allow_swap) : swap(allow_swap), open(floor) {
    if (!swap) bars.fill(Plane(box_of(floor)));
  }

  [[nodiscard]] Plane& barred(Wind step) { return bars[static_cast<int>(step)]; }
  [[nodiscard]] const Plane& barred(Wind step) const { return bars[static_cast<int>(step)]; }

  /// Whether the walker may pass an obstacle head-on. If so, `bars` are not in use.
  bool swap;
  /// The floor that nothing covers.
  Plane open;
  /// For each way of stepping, the cells that it could have entered this minute only by such a pass.
  std::array<Plane, 4> bars;
};

/// Sets `after`, within `box`, to where a walker on a cell of `before` can be as `moment` ends.
void spread(const Plane& before, const Moment& moment, Box box, Plane& after, Kernels which = kernels());

}  // namespace gridwalk::detail
