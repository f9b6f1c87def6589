#pragma once

// Breaks in a wall that are too narrow to be doors: a skip of the pen, or a hole left by compression.

#include <vector>

#include "formats/pictures/maze/floors.hpp"

namespace gridwalk::detail {

/// Half the width of the widest skip that `floor` could have, or 0 if every opening must be meant.
[[nodiscard]] int skip_radius(const FloorPlan& floor);

/// A thin bar across each short neck of `floor` that is at most `2 * radius` wide. With the bars blocked, the
/// rest of the floor is unchanged.
[[nodiscard]] std::vector<Blob> find_skips(const FloorPlan& floor, int radius);

/// Skips that are the only way between two parts of the floor.
struct Doors {
  std::vector<Blob> all;
  /// The pixels of those that are under a fifth of a corridor wide, and lead to a large part.
  std::vector<PixelRun> cracks;
};

/// Takes from `skips`, which are blocked in `rooms`, the widest that will join its parts up again. Those
/// that are not in the maze at all, such as the gaps in a title, are dropped.
[[nodiscard]] Doors take_doors(std::vector<Blob>& skips, const Grid& rooms, int corridor);

}  // namespace gridwalk::detail
