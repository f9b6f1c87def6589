#pragma once

// One way to see a picture as a maze: its walls and its ends together.

#include <optional>
#include <string>
#include <vector>

#include "formats/document.hpp"
#include "formats/pictures/maze/ends.hpp"
#include "formats/pictures/pixels/widths.hpp"

namespace gridwalk::detail {

/// Which pixels are taken for floor.
struct FloorRule {
  enum class Erased { nothing, coloured_lines, grid_lines };

  int threshold = 0;
  bool evened = false;
  bool dark = false;
  /// Whether the threshold is other than the likeliest.
  bool second_choice = false;
  Erased erased = Erased::nothing;

  /// Whether it is the plain one: light from the likeliest threshold.
  [[nodiscard]] bool is_usual() const { return !dark && !second_choice && erased == Erased::nothing; }
  /// "pixels darker than 128 of 255".
  [[nodiscard]] std::string describe() const;
};

struct PictureReading {
  FloorRule rule;
  /// With the marks open and the skips closed. The margin is still open.
  Grid floor;
  Width corridor = {};
  Width wall = {};
  Outline outline = {};
  std::vector<ColourMark> marks = {};
  ShownEnds shown = {};
  /// The ends, with the caller's put in: none, one choice, or two that are both plausible.
  std::vector<MazeEnds> choices = {};
  /// How many skips were closed.
  std::int64_t skips = 0;
  /// The middles of openings as narrow as skips, left open as the only way between large parts of the maze.
  std::vector<Cell> doubtful_doors = {};

  /// Whether its walls were as thin as a ruling, and have been erased with it.
  [[nodiscard]] bool lost_walls() const {
    return rule.erased == FloorRule::Erased::grid_lines && wall.usual < 4;
  }
  /// The floor that a route between `ends` may use: none of the margin, but for a way in from an end there.
  [[nodiscard]] Grid usable_floor(const MazeEnds& ends) const;
};

/// Finds the outer wall and the ends of a maze whose pixels of floor, with its marks, are `floor`.
[[nodiscard]] PictureReading make_reading(const FloorRule& rule, Grid floor, std::vector<ColourMark> marks,
                                          const Request& request);

}  // namespace gridwalk::detail
