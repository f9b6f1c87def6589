// The map that a reading gives, and its fewest steps.

#include <algorithm>

#include "core/breadth_first.hpp"
#include "core/layers.hpp"
#include "core/map_ends.hpp"
#include "formats/text_maze/readings/reading.hpp"

namespace gridwalk::detail::text_maze {

bool has_both_ends(const Drawing& drawing, const Reading& reading) {
  return (drawing.request.from || reading.start.is_single) &&
         (!drawing.request.to.empty() || !reading.exit.cells.empty());
}

std::vector<Cell> ends_of(const Drawing& drawing, const Reading& reading) {
  const Request& request = drawing.request;
  std::vector<Cell> ends = request.to.empty() ? reading.exit.cells : request.to;
  for (Cell& cell : ends) cell = request.to.empty() ? drawing.in_map(cell) : cell;
  if (request.from || reading.start.is_single)
    ends.push_back(request.from ? *request.from : drawing.in_map(reading.start.cells[0]));
  return ends;
}

std::optional<CellBox> box_within_margin(const Drawing& drawing, const Reading& reading) {
  if (drawing.in_art || drawing.request.options.costs.contains(" ")) return std::nullopt;
  if (reading.frame) return reading.frame;
  const bool has_other_floor = with_role(drawing.table, reading.legend, Role::floor).size() > 1;
  return has_other_floor && !has_blank_within(drawing.table, drawing.box) ? std::optional(drawing.box)
                                                                          : std::nullopt;
}

/// The margin is blocked so that no route goes round the outside. An end out there keeps a straight way in.
/// If one has none, the margin is where the walk begins, and it stays open.
Grid floor_of(const Drawing& drawing, const Reading& reading) {
  Grid grid = grid_of(drawing.table, reading.legend);
  const std::optional<CellBox> box = box_within_margin(drawing, reading);
  if (!box) return grid;
  std::vector<Cell> ways_in;
  for (Cell cell : ends_of(drawing, reading)) {
    if (box->contains(cell) || !grid.contains(cell)) continue;
    const Cell door{std::clamp(cell.x, box->left, box->right), std::clamp(cell.y, box->top, box->bottom)};
    if ((door.x != cell.x && door.y != cell.y) || !grid.is_open(door)) return grid;
    for (; cell != door;
         cell = {std::clamp(door.x, cell.x - 1, cell.x + 1), std::clamp(door.y, cell.y - 1, cell.y + 1)})
      ways_in.push_back(cell);
  }
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (box->contains({x, y})) x = box->right + 1;
      if (x < grid.width()) GridBits::fill(grid, {x, y}, false);
    }
  }
  for (const Cell cell : ways_in) GridBits::fill(grid, cell, true);
  return grid;
}

SolvedReading solve(const Drawing& drawing, const Reading& reading) {
  std::vector<Cell> ends = ends_of(drawing, reading);
  SolvedReading solved{{ends.back(), ends.front()}};
  ends.pop_back();
  Grid unseen = floor_of(drawing, reading);
  Grid exits(unseen.width(), unseen.height(), false);
  const auto in_table = [&](Cell cell) {
    return unseen.contains(cell) ? in_grid(drawing.in_art, cell) : Cell{-1, -1};
  };
  for (const Cell exit : ends) {
    if (exits.contains(in_table(exit))) GridBits::fill(exits, in_table(exit), true);
  }
  const auto enter = [&](Cell cell, int /*way*/) {
    if (!unseen.is_open(cell)) return false;
    GridBits::fill(unseen, cell, false);
    return true;
  };
  if (!enter(in_table(solved.start), 0)) return solved;
  const Cell last = breadth_first(in_table(solved.start), enter, [&](Cell cell, std::int64_t steps) {
    if (exits.is_open(cell)) solved.steps = steps;
    return !solved.steps;
  });
  if (solved.steps) solved.exit = drawing.in_map(last);
  return solved;
}

}  // namespace gridwalk::detail::text_maze
