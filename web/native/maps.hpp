#pragma once

#include <memory>

#include "gridwalk/map.hpp"

namespace gridwalk::web {

/// A map that JavaScript holds. Its routers share it, so the two may be freed in any order.
struct MapHandle {
  std::shared_ptr<Map> map;
};

}  // namespace gridwalk::web
