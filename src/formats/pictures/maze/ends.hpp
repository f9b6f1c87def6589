#pragma once

// The last part of a reading: its start and exits, from the marks and the gaps in the outer wall.

#include <optional>
#include <string_view>
#include <vector>

#include "formats/pictures/maze/walls.hpp"

namespace gridwalk::detail {

struct PictureReading {
  const Enclosure* walls = nullptr;
  /// There is no start in a reading that finds no ends.
  std::optional<Cell> start = {};
  std::vector<Cell> exits = {};
  /// What the ends are: "the two marks".
  std::string_view rule = {};
  /// The whole reading's.
  LogOdds score = {};
  /// Whether the start could as well be the exit.
  bool guessed = false;
  /// Whether the floor joins the start to an exit.
  bool joined = false;
  /// One of its walls' doubts, if it takes that for wall.
  const Doubt* shut = nullptr;

  /// The floor that its route may use: none of the margin, but for a way in from an end there.
  [[nodiscard]] Grid usable_floor() const;
};

/// The `rule` of a maze that leads to its middle.
inline constexpr std::string_view by_centre = "the gap in the outer wall and the room at the centre";

/// Each choice of ends that `walls` show, scored for those alone. The first has none, and one with exits and
/// no start waits for a given end.
[[nodiscard]] std::vector<PictureReading> list_ends(const Enclosure& walls);

}  // namespace gridwalk::detail
