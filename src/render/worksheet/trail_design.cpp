// A trail on paper.

#include <cstdint>
#include <utility>

#include "core/messages/message.hpp"
#include "render/drawing/icons.hpp"
#include "render/worksheet/design.hpp"

namespace gridwalk::detail::page {
namespace {

std::string draw_trail(const Puzzle& puzzle, const Placement& place, bool answered, Shapes& shapes) {
  rule_cells(puzzle.grid, place, grey, shapes);
  const Route* route = answered && puzzle.route ? &*puzzle.route : nullptr;
  if (route != nullptr) shapes.add(line_of(*route, place, place.cell * 0.1));
  Figure trees{dark};
  Figure crumbs{black};
  each_cell_of(puzzle.grid, [&](Cell cell) {
    if (!puzzle.grid.is_open(cell)) add_tree(trees, place.centre(cell), place.cell * 0.38);
    if (puzzle.crumbs.is_open(cell)) crumbs.disc(place.centre(cell), place.cell * 0.11);
  });
  shapes.add(std::move(trees));
  shapes.add(std::move(crumbs));
  add_children(shapes, place.centre(puzzle.start), place.cell * 0.46, black);
  add_house(shapes, place.centre(puzzle.exit), place.cell * 0.46, black);
  if (route == nullptr) return answered ? "The crumbs do not lead home." : "Steps: ________";

  const double size = digit_height(route->steps(), place.cell * 0.72);
  Figure discs{pale};
  int step = 0;
  for (const Cell cell : *route) {
    if (step++ == 0 || size < 3 * point) continue;
    discs.disc(place.centre(cell), place.cell * 0.4);
    shapes.labels.push_back({place.centre(cell), size, Align::centre, black, std::to_string(step - 1)});
  }
  shapes.add(std::move(discs));
  return concat("Steps: ", route->steps());
}

void draw_trail_legend(Spot at, bool answered, Shapes& shapes) {
  add_children(shapes, at, sign_radius, black);
  add_word(at, "children", shapes);
  add_house(shapes, at, sign_radius, black);
  add_word(at, "house", shapes);
  add_disc(at, 2.2 * point, black, shapes);
  add_word(at, "crumb", shapes);
  shapes.figures.push_back({dark});
  add_tree(shapes.figures.back(), at, sign_radius * 0.9);
  add_word(at, "tree", shapes);
  if (!answered) return;
  add_line_sign(at, shapes);
  add_word(at, "the way home", shapes);
}

}  // namespace

constinit const Design trail_design{
    "The trail of crumbs",
    {"Lead the children home along the crumbs. Each step goes north, south, west or east onto a crumb.",
     "Draw their way, and count the steps that they take until they are beside the house."},
    44 * point / 10,
    14 * point,
    36 * point,
    draw_trail,
    draw_trail_legend};

}  // namespace gridwalk::detail::page
