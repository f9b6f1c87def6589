#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {

/// The outer wall of a drawn maze.
struct Outline {
  enum class Kind {
    /// There is none: the maze has no frame, or is obstacles on open ground.
    none,
    /// It reaches the edge of the picture, or merges with a backdrop that does.
    edge,
    /// It has a margin round it.
    drawn,
  };

  Kind kind = Kind::none;
  /// Open outside a drawn wall, and 0x0 for the other kinds.
  Grid margin = {};
  /// The middle of each gap in the wall, in reading order.
  std::vector<Cell> gaps = {};
  int widest_gap = 0;
  int narrowest_gap = std::numeric_limits<int>::max();
  /// The openings in it that lead only to small parts of the floor, and so are not among the gaps.
  int other_openings = 0;
  /// The share of the wall's length that is open.
  double open_share = 0;
  BoundingBox box = {};
  /// Whether a border or a backdrop has been left outside it.
  bool inside_border = false;
  /// Whether a long strip beside the rest has been left outside it.
  bool strip_left_out = false;

  [[nodiscard]] bool has_two_doors(int corridor) const {
    return gaps.size() == 2 && widest_gap <= 3 * corridor && distance_between(gaps[0], gaps[1]) > corridor;
  }
  void add_gap(Cell middle, int width) {
    const auto place = std::ranges::lower_bound(gaps, middle, in_reading_order);
    if (place == gaps.end() || *place != middle) gaps.insert(place, middle);
    widest_gap = std::max(widest_gap, width), narrowest_gap = std::min(narrowest_gap, width);
  }
};

struct GapSizes {
  /// The usual widths of the floor and the walls.
  int corridor = 0;
  int wall = 0;
  /// An opening no wider than this is a skip of the pen.
  int skip = 0;
};

/// The outer wall along the picture's edge, or none.
[[nodiscard]] Outline outline_at_edge(const Grid& floor, int skip);

/// The drawn outline of `walls`, which are some of the walls of `floor`, or none if they enclose nothing.
[[nodiscard]] Outline outline_round(const Grid& walls, const Grid& floor, GapSizes sizes);

/// Each outer wall that `floor` could have, of any shape, with or without the titles, borders and backdrop
/// around it. The first has no margin. `drawn` is the same floor with its skips still open.
[[nodiscard]] std::vector<Outline> list_outlines(const Grid& floor, const Grid& drawn, GapSizes sizes);

/// Whether walls end at the picture's edge on more than one side.
[[nodiscard]] bool is_cut_by_edge(const Grid& floor);

}  // namespace gridwalk::detail
