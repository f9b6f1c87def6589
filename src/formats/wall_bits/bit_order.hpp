#pragma once

#include "formats/wall_bits/wall_bits.hpp"

namespace gridwalk::detail {

/// Rewrites the cells of `maze` in the order of `WallBits`, from whichever order and sense of the four bits
/// leaves the fewest flaws: neighbours that disagree, and holes in the frame. The usual order wins a tie.
/// Returns whether the result is like a maze, with doors between most cells and few flaws. Linear time.
bool normalise_bits(WallBits& maze);

}  // namespace gridwalk::detail
