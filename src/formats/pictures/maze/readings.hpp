#pragma once

#include <optional>
#include <vector>

#include "formats/document.hpp"
#include "formats/pictures/maze/ends.hpp"

namespace gridwalk::detail {

/// `end`, or the nearest pixel of a corridor if it is on a wall, in a small pocket such as the hollow of a
/// letter, or just outside a wall that has no gap. Empty if there is none near.
[[nodiscard]] std::optional<Cell> on_corridor(const Enclosure& walls, Cell end);

/// Adds a reading for each choice of ends that `walls` show, with the request's put in, and one with none.
/// `readings` stay in order, best first.
void add_readings(std::vector<PictureReading>& readings, const Enclosure& walls, const Request& request);

}  // namespace gridwalk::detail
