#pragma once

// What the opaque handles are.

#include <memory>
#include <optional>

#include "gridwalk/gridwalk.h"
#include "gridwalk/router.hpp"

namespace gridwalk::c {

/// What routers borrow, and so share with the map's handle.
struct Layers {
  Grid grid;
  std::optional<Costs> costs = {};
};

}  // namespace gridwalk::c

struct gridwalk_map {
  std::shared_ptr<gridwalk::c::Layers> layers;
};

struct gridwalk_router {
  std::shared_ptr<const gridwalk::c::Layers> layers;
  gridwalk::Router router;
  /// Set once a call has stopped half way, for want of memory.
  bool spoilt = false;
};

struct gridwalk_route {
  std::optional<gridwalk::Route> route;
};

struct gridwalk_field {
  gridwalk::Field field;
  bool spoilt = false;
};
