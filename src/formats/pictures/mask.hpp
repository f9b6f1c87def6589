#pragma once

// A grid used as a set of pixels, worked on a run or a word at a time.

#include <algorithm>
#include <climits>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// The pixels of row `y` from `first` up to `end`.
struct PixelRun {
  int y = 0;
  int first = 0;
  int end = 0;
};

/// The runs of open cells, in reading order.
[[nodiscard]] std::vector<PixelRun> runs_of(const Grid& mask);

/// Adds those of row `y` to `runs`.
void append_runs(const Grid& mask, int y, std::vector<PixelRun>& runs);
[[nodiscard]] std::vector<Cell> cells_of(const std::vector<PixelRun>& runs);
[[nodiscard]] std::int64_t area_of(const Grid& mask);

/// Opens or blocks the part of `run` that is on the mask.
void fill_run(Grid& mask, PixelRun run, bool open);

/// Opens or blocks those of `cells` that are on the mask.
void fill_cells(Grid& mask, const std::vector<Cell>& cells, bool open);

[[nodiscard]] Grid complement(const Grid& mask);
/// The cells open in `a` and not in `b`, which is the same size.
[[nodiscard]] Grid difference(Grid a, const Grid& b);
/// Every cell within `radius` columns and rows of an open one.
[[nodiscard]] Grid dilated(Grid mask, int radius);
/// The cells that lie in some square of open ones, `2 * radius + 1` a side.
[[nodiscard]] Grid thick_parts(const Grid& mask, int radius);
/// The mask with `border` blocked cells added on each side, or taken off if it is negative.
[[nodiscard]] Grid bordered(const Grid& mask, int border);

/// The least upright rectangle round some cells. Both corners are included.
struct BoundingBox {
  Cell least{INT_MAX, INT_MAX};
  Cell most{-1, -1};

  void cover(Cell cell) {
    least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
    most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
  }
  [[nodiscard]] int width() const { return most.x - least.x + 1; }
  [[nodiscard]] int height() const { return most.y - least.y + 1; }
  /// The longer side, and the shorter.
  [[nodiscard]] int extent() const { return std::max(width(), height()); }
  [[nodiscard]] int breadth() const { return std::min(width(), height()); }
  [[nodiscard]] Cell centre() const { return {least.x + (width() - 1) / 2, least.y + (height() - 1) / 2}; }
  /// The middle of the side towards `compass[way]`.
  [[nodiscard]] Cell side(int way) const {
    const Cell corner = way % 2 == 0 ? least : most;
    return way < 2 ? Cell{centre().x, corner.y} : Cell{corner.x, centre().y};
  }
};

/// The columns or rows from one box to the other, whichever are more: 1 if they touch.
[[nodiscard]] inline int space_between(const BoundingBox& a, const BoundingBox& b) {
  return std::max({b.least.x - a.most.x, a.least.x - b.most.x, b.least.y - a.most.y, a.least.y - b.most.y});
}

/// A connected part of a mask.
struct Blob : BoundingBox {
  std::vector<PixelRun> runs;
  std::int64_t area = 0;

  void fill(Grid& mask, bool open) const {
    for (const PixelRun run : runs) fill_run(mask, run, open);
  }
};

enum class Touch { sides, corners };

/// Which blob of a mask holds each cell. A blob goes by the index of its first run.
struct BlobIndex {
  BlobIndex(const Grid& mask, Touch touch);
  [[nodiscard]] std::optional<std::uint32_t> at(Cell cell) const;
  /// Makes one blob of those that hold two runs. Returns the area of the smaller, or 0 if they were one.
  std::uint32_t join(std::uint32_t a, std::uint32_t b);

  std::vector<PixelRun> runs;
  /// The blob of each run.
  std::vector<std::uint32_t> blobs;
  /// The area of each blob, and 0 for the other runs.
  std::vector<std::uint32_t> areas;
};

/// The blobs of at least `least_area` cells, in reading order of their first cells.
[[nodiscard]] std::vector<Blob> blobs_of(const Grid& mask, Touch touch, std::int64_t least_area = 1);

[[nodiscard]] inline double squared(double value) { return value * value; }
[[nodiscard]] double distance_between(Cell a, Cell b);
[[nodiscard]] inline bool in_reading_order(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

/// The mean x and y of `cells`, which is not empty.
[[nodiscard]] std::pair<double, double> mean_of(const std::vector<Cell>& cells);
/// Of `cells`, which is not empty, the one closest to their mean.
[[nodiscard]] Cell middle_of(const std::vector<Cell>& cells);
/// Of `cells`, which is not empty, the one closest to `cell`.
[[nodiscard]] Cell nearest_to(Cell cell, const std::vector<Cell>& cells);

/// The cells of a shortest walk over `floor` from `start` to the nearest of `goals`, goal first. Empty if
/// there is none.
[[nodiscard]] std::vector<Cell> shortest_walk(const Grid& floor, Cell start, const std::vector<Cell>& goals);

}  // namespace gridwalk::detail
