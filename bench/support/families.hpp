#pragma once

#include <span>

#include "gridwalk/grid.hpp"

namespace gridwalk::bench {

/// A kind of generated map. `make` gives the same square of at least 64 cells a side on every machine.
struct Family {
  const char* name;
  Grid (*make)(int side);
};

/// Caves, a town, small and large rooms, four kinds of maze, scattered blocks and a warehouse.
[[nodiscard]] std::span<const Family> families();

}  // namespace gridwalk::bench
