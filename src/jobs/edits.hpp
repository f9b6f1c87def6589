#pragma once

// Changing a rectangle of a map, in a walker's cells, and raising its costs near walls.

#include <optional>

#include "gridwalk/inflation.hpp"
#include "gridwalk/map.hpp"
#include "gridwalk/rect.hpp"

namespace gridwalk::jobs {

/// New cells, new costs, or both, of one size.
struct Patch {
  std::optional<Grid> cells = {};
  std::optional<Costs> costs = {};
};

/// Throws unless all of `area` is on the map and, if the edit `sets_costs`, the map has costs.
void check_edit(const Map& map, Rect area, bool sets_costs);

/// Where `patch` lies with its top left cell at `corner`.
[[nodiscard]] Rect area_of(const Patch& patch, Cell corner);

/// Each changes nothing if it throws. Thin walls between the cells stay as they are.
void fill(Map& map, Rect area, std::optional<bool> open, std::optional<double> cost);
void paste(Map& map, Cell corner, const Patch& patch);

/// Adds `inflation` to the map's costs, or gives it costs.
void inflate(Map& map, const Inflation& inflation, const Rules& rules);

}  // namespace gridwalk::jobs
