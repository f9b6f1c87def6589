#pragma once

#include "gridwalk/map.hpp"
#include "render/scene/scene.hpp"

namespace gridwalk::detail {

/// A scene that borrows the map's grid and costs, and has its ends. It has no route yet.
[[nodiscard]] inline Scene scene_of(const Map& map, const Image* backdrop) {
  Scene scene{.grid = &map.grid,
              .thin_walls = map.rules.thin_walls,
              .costs = map.costs ? &*map.costs : nullptr,
              .backdrop = backdrop,
              .exits = map.exits};
  if (map.start) scene.starts = {*map.start};
  return scene;
}

}  // namespace gridwalk::detail
