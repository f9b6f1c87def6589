#pragma once

// Wall art: walls drawn as lines between posts, with the cells in between.

#include <optional>

#include "formats/text_maze/shape.hpp"

namespace gridwalk::detail::text_maze {

/// The symbols of a table by the part that they can play in wall art.
struct Strokes {
  Strokes(const Table& characters, bool underscored);

  [[nodiscard]] SymbolSet all() const { return level | upright | post; }

  SymbolSet level;
  SymbolSet upright;
  SymbolSet post;
};

/// Where the posts of wall art stand among its characters.
struct Lattice {
  /// The top left post.
  Cell corner;
  /// From one post to the next.
  int pitch_x = 0;
  int pitch_y = 0;
  /// In maze cells.
  int columns = 0;
  int rows = 0;
  /// Whether level walls are underscores, which share a line with the cell above them.
  bool underscored = false;

  [[nodiscard]] Cell post(int column, int row) const {
    return {corner.x + column * pitch_x, corner.y + row * pitch_y};
  }
  /// The character in the middle of a maze cell.
  [[nodiscard]] Cell centre(Cell cell) const {
    const Cell above = post(cell.x, cell.y);
    return {above.x + pitch_x / 2, above.y + std::max(1, pitch_y / 2)};
  }
};

/// The lattice that the lines among `characters` are drawn on, if there is one with at least two cells.
[[nodiscard]] std::optional<Lattice> find_lattice(const Table& characters);

}  // namespace gridwalk::detail::text_maze
