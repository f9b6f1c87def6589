#pragma once

// Square inputs for the three exercises, the same on every machine. `side` is odd.

#include "classroom/text_grid.hpp"

namespace gridwalk::bench {

// Mazes run from the top left corner to the bottom right.

/// Carved depth first: one winding way joins any two cells.
[[nodiscard]] detail::TextGrid perfect_maze(int side);
/// A perfect maze with a tenth of its walls taken out.
[[nodiscard]] detail::TextGrid braided_maze(int side);
/// A perfect maze with one post missing, so that it is no longer a lattice.
[[nodiscard]] detail::TextGrid irregular_maze(int side);
/// Three cells in ten are walls.
[[nodiscard]] detail::TextGrid scattered_maze(int side);
/// Rooms of 31×31 with a door in each wall.
[[nodiscard]] detail::TextGrid rooms_maze(int side);
[[nodiscard]] detail::TextGrid open_maze(int side);
/// One corridor through every other row.
[[nodiscard]] detail::TextGrid serpentine_maze(int side);
/// As many cells, but five wide, with a gap in every other row.
[[nodiscard]] detail::TextGrid narrow_maze(int side);

[[nodiscard]] detail::TextGrid cloudy_sky(int side, double density);
/// Crumbs through every other row.
[[nodiscard]] detail::TextGrid winding_trail(int side);

}  // namespace gridwalk::bench
