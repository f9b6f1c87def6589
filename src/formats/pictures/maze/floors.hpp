#pragma once

// The first part of a reading: which pixels are floor, and what is drawn on it.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "formats/pictures/maze/features.hpp"
#include "formats/pictures/pixels/colour_marks.hpp"
#include "formats/pictures/pixels/widths.hpp"
#include "gridwalk/map.hpp"

namespace gridwalk::detail {

struct FloorRule {
  int threshold = 0;
  /// As in `Shades`.
  std::string_view treatment;
  bool dark = false;
  /// What else is floor, if anything: "long coloured lines".
  std::string_view erased = {};

  /// "pixels darker than 128 of 255".
  [[nodiscard]] std::string describe() const;
};

/// Pixels that are taken for floor, but are just as likely to be wall.
struct Doubt {
  std::vector<Cell> cells = {};
  /// Whether they lie under a mark. If not, they are cracks.
  bool hidden = false;
};

struct FloorPlan {
  FloorRule rule;
  /// With the marks open.
  Grid pixels;
  std::vector<DrawnMark> marks;
  Width corridor = {};
  Width wall = {};
  /// Whether the walls are long lines, and not scattered obstacles.
  bool long_walls = false;
  /// The loose specks among them.
  std::vector<BoundingBox> crumbs = {};
  /// Whether the ruling of squared paper has been left in as walls.
  bool ruled = false;
  /// Whether it is blocks of two shades in a frame with two gaps and no mark elsewhere, and so has no rival.
  /// Scoring its rooms would take longer than all the rest of a large maze's run.
  bool clear_cut = false;
  std::vector<Doubt> doubts = {};
  LogOdds score = {};

  /// Whether there is room in a corridor to draw something, and to tell it from a wall.
  [[nodiscard]] bool is_roomy() const { return corridor.usual >= 6 && corridor.usual >= 2 * wall.usual; }
  /// How far the steady shares of its corridors and walls together fall short of a neat maze's.
  [[nodiscard]] double raggedness() const {
    return std::max(0.0, 1.6 - corridor.steadiness - wall.steadiness);
  }
};

/// Every floor that `options` allow and that is worth a look. The first is the plainest: the likeliest
/// threshold, with nothing erased.
[[nodiscard]] std::vector<FloorPlan> list_floors(const Image& image, const ReadOptions& options);

}  // namespace gridwalk::detail
