// Telling a mark from the walls round it, by shape: its outline is a thin ring, a wall that it hides runs on
// at both sides, and a letter or an arrow stands free.

#include "formats/pictures/maze/under_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/all_cells.hpp"
#include "core/compass.hpp"
#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {
namespace {

/// Walls thicker than this can be told from an outline even if the corridors are no wider.
constexpr int thick_wall = 12;
/// Compression widens a mark by up to this many pixels.
constexpr int smear = 5;
/// Each costs a search. This is enough for four marks.
constexpr std::size_t most_doubts = 16;

bool is_wall(const Grid& floor, Cell cell) { return floor.contains(cell) && !floor.is_open(cell); }

/// The wall that a ray from the middle of `mark` meets in or just beyond it, up to `most` cells deep.
struct Crossing {
  std::vector<Cell> cells = {};
  double depth = 0;
  /// How far from the middle it begins.
  double reach = 0;
};

Crossing first_crossing(const Grid& floor, const DrawnMark& mark, double angle, double most) {
  const auto at = [&, x = std::cos(angle), y = std::sin(angle)](double reach) {
    return Cell{static_cast<int>(std::floor((mark.least.x + mark.most.x + 1) / 2.0 + reach * x)),
                static_cast<int>(std::floor((mark.least.y + mark.most.y + 1) / 2.0 + reach * y))};
  };
  constexpr double step = 0.25;
  int steps = 0;
  while (steps * step < 0.625 * mark.extent() + 2.5 && floor.is_open(at(steps * step))) ++steps;
  Crossing crossing{.reach = steps * step};
  for (; !floor.is_open(at(steps * step)) && crossing.depth <= most; ++steps, crossing.depth += step)
    crossing.cells.push_back(at(steps * step));
  return crossing;
}

/// An outline is a ring that is round, or fits in a corridor, or is far thinner than the walls. Those of a
/// sealed room are none of these.
void open_outline(Grid& floor, const DrawnMark& mark, int wall, int corridor) {
  const int rays = 16 * mark.extent();
  std::vector<Crossing> crossings(rays);
  for (int ray = 0; ray < rays; ++ray)
    crossings[ray] = first_crossing(floor, mark, 2 * std::numbers::pi * ray / rays, corridor);
  const auto percentile = [&](double Crossing::* measure, int percent) {
    std::ranges::sort(crossings, {}, measure);
    return crossings[rays * percent / 100].*measure;
  };
  const double ring = percentile(&Crossing::depth, 14);
  if (percentile(&Crossing::depth, 10) == 0 || 2 * ring > mark.extent()) return;
  const double least = percentile(&Crossing::reach, 12);
  const double most = percentile(&Crossing::reach, 87);
  const bool fits = (most <= 1.1 * least + 0.75 && least >= 3) || 2 * least + ring <= corridor - 1;
  // A round mark in a square room leaves floor in the corners, as an outline does not.
  if (4 * ring > wall && (!fits || (!mark.is_square() && most > 0.5 * mark.extent() + 1.5))) return;
  for (const Crossing& crossing : crossings) {
    if (crossing.depth <= ring + std::min(1.0, wall / 2.0)) fill_cells(floor, crossing.cells, true);
  }
}

/// The cells of `mark` that lie on a level or upright wall, and hide less of it than a door would take.
std::vector<Cell> hidden_wall(const Grid& floor, const Grid& coloured, const DrawnMark& mark, int wall,
                              int corridor) {
  // A wall that is only being crossed, with any outline before it, ends sooner than this.
  const auto runs_on = [&](Cell from, int way) {
    const int slack = is_wall(floor, moved(from, way)) ? 0 : 1;
    int length = 0;
    while (length < wall + 4 && is_wall(floor, moved(from, way, 1 + slack + length))) ++length;
    return length == wall + 4;
  };
  std::vector<Cell> hidden;
  for (const Cell first : mark.cells) {
    for (const int back : {0, 2}) {
      if (coloured.is_open(moved(first, back)) || !runs_on(first, back)) continue;
      int length = 1;
      while (coloured.is_open(moved(first, back + 1, length))) ++length;
      if (!runs_on(moved(first, back + 1, length - 1), back + 1)) continue;
      for (int i = -1; i <= length && length + 2 < 0.9 * corridor; ++i)
        hidden.push_back(moved(first, back + 1, i));
    }
  }
  return hidden;
}

/// The way that `mark` points if it is a level or upright arrow, or else 0,0. An arrow is the same on both
/// sides, and its head tapers to the front and is cut off square behind.
Cell heading_of(const DrawnMark& mark, int wall) {
  const auto [x, y] = mark.imbalance();
  const auto axis = std::abs(x) > std::abs(y) ? &Cell::x : &Cell::y;
  std::vector<int> widths(mark.most.*axis - mark.least.*axis + 5);
  for (const Cell cell : mark.cells) ++widths[cell.*axis - mark.least.*axis + 2];
  int rise = 0;
  int fall = 0;
  for (std::size_t i = 2; i < widths.size(); ++i)
    rise = std::max(rise, widths[i] - widths[i - 2]), fall = std::max(fall, widths[i - 2] - widths[i]);
  const bool lengthwise = 4 * (std::ssize(widths) - 4) >= 3 * mark.extent();
  Cell heading;
  if (lengthwise && std::min(std::abs(x), std::abs(y)) < 0.06 && std::ranges::max(widths) > wall + 3 &&
      2 * std::max(rise, fall) > 3 * std::min(rise, fall))
    heading.*axis = rise > fall ? 1 : -1;
  return heading;
}

/// Opens each figure that stands free of the walls: an arrow, or a dot, ring, letter or small drawing that
/// fits in a corridor. A loose piece of wall is none of those, being a stroke or a lopsided corner. A figure
/// with no colour in it is a mark of its own.
void take_ink_marks(FloorPlan& floor, const Grid& coloured) {
  const int wall = floor.wall.usual;
  const int corridor = floor.corridor.usual;
  for (const Blob& blob : blobs_of(complement(difference(floor.pixels, coloured)), Touch::corners)) {
    // The stub of a slanting wall, beyond a skip of the pen, is a little broader than the wall.
    if (blob.extent() > 3 * corridor || blob.breadth() >= corridor || blob.breadth() <= wall + 2) continue;
    DrawnMark mark{BoundingBox(blob), cells_of(blob.runs)};
    mark.ink = true, mark.heading = heading_of(mark, wall);
    const auto [x, y] = mark.imbalance();
    const auto colours = std::ranges::count_if(mark.cells, [&](Cell cell) { return coloured.is_open(cell); });
    const auto tops =
        std::ranges::count_if(mark.cells, [&](Cell cell) { return floor.pixels.is_open(moved(cell, 0)); });
    // A row or column seldom crosses a piece of wall twice.
    const bool full = 9 * blob.area > std::int64_t{5} * blob.extent() * blob.breadth() ||
                      5 * (std::ssize(blob.runs) + tops) > std::int64_t{6} * (blob.width() + blob.height());
    const bool symbol = full && std::hypot(x, y) < 0.14 && 2 * blob.breadth() >= blob.extent();
    const bool arrow = mark.heading != Cell{} && blob.extent() <= 4 * blob.breadth() &&
                       4 * blob.area > std::int64_t{1} * blob.extent() * blob.breadth();
    if (!arrow && (blob.extent() >= corridor || (!symbol && 4 * colours <= blob.area))) continue;
    blob.fill(floor.pixels, true);
    if (colours == 0) floor.marks.push_back(std::move(mark));
  }
}

/// A program that fills a cell often paints over the lines round it too, so any three sides may be walls.
void doubt_sides(FloorPlan& floor, const DrawnMark& mark) {
  const int pitch = floor.corridor.usual + floor.wall.usual;
  if (mark.breadth() < pitch || mark.extent() > pitch + floor.wall.usual + smear || !mark.is_square()) return;
  for (int door = 0; door < 4 && floor.doubts.size() < most_doubts; ++door) {
    std::vector<Cell>& walls = floor.doubts.emplace_back(Doubt{.hidden = true}).cells;
    for (const auto [i, way] : AllCells{mark.extent() + 3, 4}) {
      if (way != door) walls.push_back(moved(mark.side(way), way < 2 ? 3 : 1, i - mark.extent() / 2 - 1));
    }
  }
}

}  // namespace

bool ends_line(const DrawnMark& mark, const Grid& mask, int width) {
  const int least = std::max(2 * width + 4, 3 * mark.extent() / 4);
  return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int way) {
    int length = 2;
    while (length <= least && mask.is_open(moved(mark.side(way), way, length))) ++length;
    return length > least && mark.breadth() > width + 2;
  });
}

void uncover_marks(FloorPlan& floor) {
  const int wall = floor.wall.usual;
  const int corridor = floor.corridor.usual;
  Grid coloured(floor.pixels.width(), floor.pixels.height(), false);
  fill_marks(coloured, floor.marks);
  for (DrawnMark& mark : floor.marks) {
    // A stroke or a stain is across a wall that comes up to its middle part. So is a dot that is as thin as
    // the line it lies on, which may be the path.
    const auto meets_wall = [&, middle = middle_of(mark.cells)](Cell cell) {
      const auto is_there = [&](int way) { return is_wall(floor.pixels, moved(cell, way)); };
      return 3 * distance_between(cell, middle) <= mark.extent() &&
             std::ranges::any_of(std::array{0, 1, 2, 3}, is_there);
    };
    mark.across_wall = floor.long_walls && mark.extent() <= wall && corridor > 2 * wall &&
                       std::ranges::any_of(mark.cells, meets_wall);
    if ((floor.is_roomy() || wall > thick_wall) && mark.extent() <= 2 * corridor)
      open_outline(floor.pixels, mark, wall, corridor);
    if (!floor.is_roomy()) continue;
    const std::vector<Cell> hidden = hidden_wall(floor.pixels, coloured, mark, wall, corridor);
    fill_cells(floor.pixels, hidden, false);
    doubt_sides(floor, mark);
    mark.across_wall |= mark.is_stroke() ? !hidden.empty() : !floor.pixels.is_open(mark.centre());
    mark.across_wall |= (mark.is_stroke() || mark.doubtful) && std::ranges::any_of(mark.cells, meets_wall);
  }
  if (floor.long_walls && floor.is_roomy()) take_ink_marks(floor, coloured);
}

}  // namespace gridwalk::detail
