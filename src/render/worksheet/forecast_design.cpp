// A forecast on paper.

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "render/drawing/icons.hpp"
#include "render/worksheet/design.hpp"

namespace gridwalk::detail::page {
namespace {

void add_clouds(const std::vector<Spot>& centres, double radius, Shapes& shapes) {
  Figure outline{black};
  Figure body{white};
  for (const Spot at : centres) {
    add_cloud(outline, at, radius, std::min(0.8 * point, radius / 9));
    add_cloud(body, at, radius);
  }
  shapes.add(std::move(outline));
  shapes.add(std::move(body));
}

std::string draw_forecast(const Puzzle& puzzle, const Placement& place, bool answered, Shapes& shapes) {
  const double size = digit_height(std::max(puzzle.grid.width() - 1, 10), place.cell * 0.74);
  std::vector<Spot> clouds;
  each_cell_of(puzzle.grid, [&](Cell cell) {
    const Spot at = place.centre(cell);
    if (!puzzle.grid.is_open(cell)) clouds.push_back(at);
    if (!answered) return;
    const std::int64_t minutes = std::llround(puzzle.minutes.value().at(cell));
    if (minutes < 0) shade(cell, place, pale, shapes);
    shapes.labels.push_back({at, size, Align::centre, black, std::to_string(minutes)});
  });
  rule_cells(puzzle.grid, place, dark, shapes);
  add_clouds(clouds, place.cell * 0.42, shapes);
  return {};
}

void draw_forecast_legend(Spot at, bool answered, Shapes& shapes) {
  add_clouds({at}, sign_radius, shapes);
  add_word(at, "cloud", shapes);
  Figure arrow{black};
  const Spot tip{at.x + sign_radius, at.y};
  arrow.line({at.x - sign_radius, at.y}, tip, 0.6 * point);
  add_arrowhead(arrow, at, tip, 5 * point, 0.6 * point);
  shapes.add(std::move(arrow));
  add_word(at, "the wind blows east", shapes);
  if (!answered) return;
  shade({}, {static_cast<int>(at.x) - 7 * point, static_cast<int>(at.y) - 7 * point, 14 * point}, pale,
        shapes);
  add_word(at, "never under a cloud", shapes);
}

}  // namespace

constinit const Design forecast_design{
    "Cloud forecast",
    {"Every cloud moves one cell east each minute, and no cloud comes in from outside. In each cell, write",
     "the minutes until a cloud is first over it: 0 if one is there now, and -1 if none ever will be."},
    44 * point / 10,
    20 * point,
    44 * point,
    draw_forecast,
    draw_forecast_legend};

}  // namespace gridwalk::detail::page
