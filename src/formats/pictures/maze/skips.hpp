#pragma once

// Breaks in a wall that are too narrow to be doors: a skip of the pen, or a hole left by compression.

#include <vector>

#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {

/// A thin bar across each short neck of `floor` that is at most `2 * radius` wide. With the bars blocked, the
/// rest of the floor is unchanged. `wall` and `corridor` are the usual widths.
[[nodiscard]] std::vector<Patch> find_skips(const Grid& floor, int radius, int wall, int corridor);

/// A skip that is the only way between two parts of the floor, and so may be a door after all.
struct NarrowDoor {
  Patch bar;
  /// The area of the smaller part.
  std::int64_t beyond = 0;
};

/// Takes from `skips`, which are blocked in `rooms`, the widest that will join its parts up again. Those
/// that are not in the maze at all, such as the gaps in a title, are dropped.
[[nodiscard]] std::vector<NarrowDoor> take_doors(std::vector<Patch>& skips, const Grid& rooms);

}  // namespace gridwalk::detail
