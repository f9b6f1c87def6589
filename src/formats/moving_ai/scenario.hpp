#pragma once

// Moving AI scenarios: lists of queries with their published lengths.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/text/input.hpp"
#include "gridwalk/error.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

struct ScenarioRow {
  std::int64_t line = 0;
  Cell from;
  Cell to;
  /// Empty when the row says that there is no route.
  std::optional<double> length;
  /// How far the true length may be from the printed one.
  double tolerance = 0;

  /// Whether a search that found this cost, or no route, bears the row out.
  [[nodiscard]] bool agrees_with(std::optional<double> cost) const;
};

/// The rows of a scenario that are about one map. Their ends lie within its size.
struct ScenarioPart {
  /// The map's path, as the rows spell it.
  std::string map;
  int width = 0;
  int height = 0;
  /// Where the map is first named.
  Place place;
  std::vector<ScenarioRow> rows;
};

/// A part for each map, in order of first mention. Throws for a malformed file, or one with no rows.
[[nodiscard]] std::vector<ScenarioPart> read_scenario(const Input& input);

/// The path of a part's map, looking first beside the scenario. Throws if it is nowhere to be found.
[[nodiscard]] std::string locate_map(const ScenarioPart& part);

/// Throws unless `grid`, read from the file `name`, has the size that the part's rows state.
void check_fit(const ScenarioPart& part, const Grid& grid, const std::string& name);

}  // namespace gridwalk::detail
