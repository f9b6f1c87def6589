#include "formats/pictures/maze/under_marks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/compass.hpp"
#include "core/layers.hpp"
#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {
namespace {

/// Narrower corridors have no room for an outline, or for a mark to hide only a part of a wall.
constexpr int least_roomy_corridor = 6;

/// The wall that a ray from the middle of `mark` meets in or just beyond it, up to `most` cells deep.
struct Crossing {
  std::vector<Cell> cells = {};
  double depth = 0;
  /// How far from the middle it begins.
  double reach = 0;
};

Crossing first_crossing(const Grid& floor, const ColourMark& mark, double angle, double most) {
  const auto at = [&](double reach) {
    return Cell{static_cast<int>(std::lround((mark.least.x + mark.most.x) / 2.0 + reach * std::cos(angle))),
                static_cast<int>(std::lround((mark.least.y + mark.most.y) / 2.0 + reach * std::sin(angle)))};
  };
  constexpr double step = 0.25;
  int steps = 0;
  while (steps * step < 0.625 * mark.extent() + 2.5 && floor.is_open(at(steps * step))) ++steps;
  Crossing crossing{.reach = steps * step};
  for (; !floor.is_open(at(steps * step)) && crossing.depth <= most; ++steps, crossing.depth += step)
    crossing.cells.push_back(at(steps * step));
  return crossing;
}

/// An outline is a thin ring that is round, or fits in a corridor. The walls of a sealed room are neither.
void open_outline(Grid& floor, const ColourMark& mark, int wall, int corridor) {
  const int rays = 16 * mark.extent();
  std::vector<Crossing> crossings;
  std::vector<double> depths;
  std::vector<double> reaches;
  for (int ray = 0; ray < rays; ++ray) {
    crossings.push_back(first_crossing(floor, mark, 2 * std::numbers::pi * ray / rays, corridor));
    depths.push_back(crossings.back().depth);
    reaches.push_back(crossings.back().reach);
  }
  std::sort(depths.begin(), depths.end());
  const double ring = depths[rays / 4];
  std::sort(reaches.begin(), reaches.end());
  const bool round = reaches[rays * 7 / 8] <= 1.1 * reaches[rays / 8] + 0.75 && reaches[rays / 8] >= 3;
  const bool fits = round || 2 * reaches[rays / 8] + ring <= corridor - 1;
  // A round mark in a square room leaves floor in the corners, as an outline does not.
  const bool square = 10 * std::ssize(mark.cells) >= std::int64_t{9} * mark.extent() * mark.extent();
  if (!square && reaches[rays * 7 / 8] > 0.5 * mark.extent() + 1.5) return;
  if (depths[rays / 10] == 0 || 2 * ring > mark.extent() || !fits) return;
  for (const Crossing& crossing : crossings) {
    if (crossing.depth > ring + std::min(1.0, wall / 2.0)) continue;
    for (const Cell cell : crossing.cells) {
      if (floor.contains(cell)) GridBits::fill(floor, cell, true);
    }
  }
}

/// The cells of `mark` that lie on a level or upright wall, and hide less of it than a door would take.
std::vector<Cell> hidden_wall(const Grid& floor, const ColourMark& mark, int wall, int corridor) {
  const MarkCells within(mark);
  const auto is_wall = [&](Cell cell) { return floor.contains(cell) && !floor.is_open(cell); };
  // A wall that is only being crossed ends sooner than this.
  const auto runs_on = [&](Cell from, int way) {
    const int slack = is_wall(moved(from, way)) ? 0 : 1;
    for (int i = 1 + slack; i <= slack + wall + 2; ++i) {
      if (!is_wall(moved(from, way, i))) return false;
    }
    return true;
  };
  std::vector<Cell> hidden;
  for (const Cell first : mark.cells) {
    for (const int back : {0, 2}) {
      if (within(moved(first, back)) || !runs_on(first, back)) continue;
      int length = 1;
      while (within(moved(first, back + 1, length))) ++length;
      if (length + 2 >= 0.9 * corridor || !runs_on(moved(first, back + 1, length - 1), back + 1)) continue;
      for (int i = -1; i <= length; ++i) hidden.push_back(moved(first, back + 1, i));
    }
  }
  return hidden;
}

/// The box round `mark`, open where it lies on `floor`.
Grid shown_part(const ColourMark& mark, const Grid& floor) {
  Grid shown(mark.most.x - mark.least.x + 1, mark.most.y - mark.least.y + 1, false);
  for (const Cell cell : mark.cells)
    GridBits::fill(shown, {cell.x - mark.least.x, cell.y - mark.least.y}, floor.is_open(cell));
  return shown;
}

/// Whether a wall comes up to the middle part of `mark`, and not merely to its tip.
bool meets_wall(const ColourMark& mark, const Grid& floor) {
  const Cell middle = middle_of(mark.cells);
  return std::ranges::any_of(mark.cells, [&](Cell cell) {
    const auto is_wall = [&](Cell step) { return !floor.is_open({cell.x + step.x, cell.y + step.y}); };
    return 3 * distance_between(cell, middle) < mark.extent() && std::ranges::any_of(straight_moves, is_wall);
  });
}

/// Whether `mark` lies on something dark that is thicker than a wall, such as a desk.
bool is_on_backdrop(const ColourMark& mark, const Grid& floor, int wall) {
  const MarkCells within(mark);
  const Cell middle = middle_of(mark.cells);
  int buried = 0;
  for (int way = 0; way < 4; ++way) {
    int steps = mark.extent();
    while (!within(moved(middle, way, steps))) --steps;
    int depth = 0;
    while (depth < 2 * wall + 3 && !floor.is_open(moved(middle, way, steps + depth + 1))) ++depth;
    buried += depth == 2 * wall + 3 ? 1 : 0;
  }
  return buried >= 3;
}

/// Opens what stands free round `mark` and is too small to be a wall: bits of its outline, or of its smear.
void sweep_round(Grid& floor, const ColourMark& mark, int corridor) {
  const int reach = 3 + mark.extent() / 8;
  const Cell middle = middle_of(mark.cells);
  const Cell corner{mark.least.x - reach - 1, mark.least.y - reach - 1};
  Grid walls(mark.most.x - corner.x + reach + 2, mark.most.y - corner.y + reach + 2, false);
  const auto in_picture = [&](Cell cell) { return Cell{corner.x + cell.x, corner.y + cell.y}; };
  for (int y = 0; y < walls.height(); ++y) {
    for (int x = 0; x < walls.width(); ++x) GridBits::fill(walls, {x, y}, !floor.is_open(in_picture({x, y})));
  }
  for (const Patch& patch : patches_of(walls, Touch::corners)) {
    const bool free = patch.least.x > 0 && patch.least.y > 0 && patch.most.x + 1 < walls.width() &&
                      patch.most.y + 1 < walls.height();
    if (!free || patch.extent() >= corridor) continue;
    const std::vector<Cell> cells = patch.cells();
    const auto is_near = [&](Cell cell) {
      return distance_between(in_picture(cell), middle) <= mark.extent() / 2.0 + reach;
    };
    if (!std::ranges::all_of(cells, is_near)) continue;
    for (const Cell cell : cells) GridBits::fill(floor, in_picture(cell), true);
  }
}

}  // namespace

void uncover_marks(Grid& floor, std::vector<ColourMark>& marks, int wall, int corridor) {
  if (corridor < least_roomy_corridor || corridor < 2 * wall) return;
  std::erase_if(marks, [&](const ColourMark& mark) {
    if (mark.extent() <= 2 * wall || !is_on_backdrop(mark, floor, wall)) return false;
    fill_marks(floor, {mark}, false);
    return true;
  });
  for (const ColourMark& mark : marks) {
    if (mark.extent() <= corridor + wall + 4) open_outline(floor, mark, wall, corridor);
    for (const Cell cell : hidden_wall(floor, mark, wall, corridor)) GridBits::fill(floor, cell, false);
    if (!mark.is_stroke() && mark.extent() < corridor) sweep_round(floor, mark, corridor);
  }
}

void trim_marks(std::vector<ColourMark>& marks, const Grid& floor) {
  for (ColourMark& mark : marks) {
    const Grid shown = shown_part(mark, floor);
    const bool stroke = mark.is_stroke();
    if (stroke && meets_wall(mark, floor)) mark.doubtful = true;
    if (std::erase_if(mark.cells, [&](Cell cell) { return !floor.is_open(cell); }) == 0) continue;
    const std::vector<Patch> pieces = patches_of(shown, Touch::sides);
    if (pieces.empty()) continue;
    const Patch& largest = *std::ranges::max_element(pieces, {}, &Patch::area);
    if (4 * largest.area > 3 * std::ssize(mark.cells)) continue;
    mark.cells = stroke ? std::vector<Cell>() : largest.cells();
    for (Cell& cell : mark.cells) cell = {cell.x + mark.least.x, cell.y + mark.least.y};
    mark.doubtful = true;
  }
  std::erase_if(marks, [](const ColourMark& mark) { return mark.cells.empty(); });
}

bool is_walled_in(const ColourMark& mark, const Grid& floor) {
  const MarkCells within(mark);
  std::int64_t around = 0;
  std::int64_t open = 0;
  for (const Cell cell : mark.cells) {
    for (int way = 0; way < 4; ++way) {
      if (within(moved(cell, way))) continue;
      ++around;
      open += floor.is_open(moved(cell, way)) ? 1 : 0;
    }
  }
  // The corners of its box show what a round mark was drawn on.
  const Grid corners = complement(shown_part(mark, floor));
  std::int64_t open_corners = 0;
  for (const PixelRun run : runs_of(corners)) {
    for (int x = run.first; x < run.end; ++x)
      open_corners += floor.is_open({mark.least.x + x, mark.least.y + run.y}) ? 1 : 0;
  }
  if (area_of(corners) >= 4 && 4 * open_corners < area_of(corners) && 2 * open < around) return true;
  // A mark that fills the end of a corridor still has floor on one side of four.
  return 10 * open < around;
}

}  // namespace gridwalk::detail
