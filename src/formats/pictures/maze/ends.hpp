#pragma once

// Choosing a maze's start and exits from its marks and the gaps in its outer wall.

#include <optional>
#include <string_view>
#include <vector>

#include "formats/pictures/maze/outline.hpp"
#include "formats/pictures/pixels/colour_marks.hpp"

namespace gridwalk::detail {

struct MazeEnds {
  Cell start;
  /// Never empty.
  std::vector<Cell> exits;
  /// What they are: "the coloured marks".
  std::string_view rule;
};

/// What a picture shows of its ends.
struct ShownEnds {
  /// None, one choice, or two that are both plausible.
  std::vector<MazeEnds> choices;
  /// The middles of the marks that count, with a green one first.
  std::vector<Cell> marks;
};

/// Whether the floor outside `outline` is a corridor of a maze with no frame, and not a margin.
[[nodiscard]] bool is_frameless(const Outline& outline, const std::vector<ColourMark>& marks, int corridor,
                                const std::vector<Cell>& given_ends);

[[nodiscard]] ShownEnds find_ends(const Outline& outline, const std::vector<ColourMark>& marks, int corridor);

/// Completes a caller's ends from the picture's: with one given, the picture's farther end is the other.
[[nodiscard]] std::vector<MazeEnds> complete_ends(std::optional<Cell> from, const std::vector<Cell>& to,
                                                  const ShownEnds& shown, const Outline& outline);

}  // namespace gridwalk::detail
