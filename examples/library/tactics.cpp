// One turn of a tactics game on hexagons. An archer looks at where she can move, and picks a place from which
// to shoot. Then the goblins close in on her, all by one flow field.

#include <gridwalk/router.hpp>
#include <iostream>
#include <optional>
#include <string_view>
#include <vector>

namespace {

using gridwalk::Cell;

// Odd rows sit half a cell to the right. Walls are `#`, and marsh, `~`, takes three times as long to enter.
const std::vector<std::string_view> drawing{
    "......#.....",  //
    "..~~..#.....",  //
    "..~~..#..#..",  //
    "......#..#..",  //
    ".........#..",  //
    "......#.....",
};

struct Battlefield {
  gridwalk::Grid grid{12, 6};
  gridwalk::Costs costs{12, 6};

  Battlefield() {
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) {
        grid.set_open({x, y}, drawing[y][x] != '#');
        if (drawing[y][x] == '~') costs.set({x, y}, 3);
      }
    }
  }
};

/// The cheapest place within `budget` that has a line of sight to `target`.
std::optional<Cell> firing_position(gridwalk::Router& router, Cell from, double budget, Cell target) {
  for (const auto [cell, cost] : router.reach(from, budget)) {
    if (router.sees(cell, target)) return cell;
  }
  return std::nullopt;
}

std::ostream& operator<<(std::ostream& out, Cell cell) { return out << cell.x << ',' << cell.y; }

}  // namespace

int main() try {
  Battlefield field;
  gridwalk::Router router{field.grid, field.costs, {.hex = gridwalk::Hex::odd_r}};
  router.add_link({.from = {7, 0}, .to = {5, 0}, .cost = 2});  // A rope leads down the wall, but not up.

  Cell archer{1, 1};
  std::vector<Cell> goblins{{8, 4}, {10, 0}, {11, 5}};

  const std::optional<Cell> position = firing_position(router, archer, 5, goblins.front());
  if (!position) return 1;
  std::cout << "the archer walks";
  const auto route = router.find(archer, *position);
  for (const Cell cell : route.value()) std::cout << ' ' << cell;
  archer = *position;
  std::cout << " and shoots the goblin at " << goblins.front() << '\n';
  goblins.erase(goblins.begin());

  field.grid.set_open({6, 4}, false);  // The gate drops. The router sees that at its next query.
  if (router.connected(archer, goblins.front())) return 1;

  const gridwalk::Field flow = router.field_to(archer);
  for (Cell& goblin : goblins) {
    const double before = flow.at(goblin);
    for (int step = 0; step < 4; ++step) goblin = flow.next(goblin).value_or(goblin);
    std::cout << "a goblin makes for the rope, and stops at " << goblin << ", " << flow.at(goblin)
              << " away\n";
    if (flow.at(goblin) >= before) return 1;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
