#pragma once

// Old solutions, drawn into a maze.

#include <vector>

#include "formats/text_maze/legend.hpp"

namespace gridwalk::detail::text_maze {

/// Gives the role of trail to each unknown symbol, or the arrows together, that makes one thin line from end
/// to end: between `marks`, or gaps in the frame.
void find_trails(const Table& table, const std::vector<SymbolId>& marks, Legend& legend);

/// The same for reduced wall art, where walls have their own places: any symbol that is in several cells
/// and is no customary mark.
void find_trails_in_art(const Table& table, Legend& legend);

}  // namespace gridwalk::detail::text_maze
