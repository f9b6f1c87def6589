#include "support/families.hpp"

#include <array>
#include <random>
#include <vector>

namespace gridwalk::bench {
namespace {

/// The standard fixes this engine's numbers, but not those of its distributions.
class Dice {
 public:
  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }
  bool percent(int chance) { return below(100) < chance; }

 private:
  std::mt19937 engine_{1};
};

template <class IsOpen>
Grid drawn(int side, IsOpen is_open) {
  Grid grid{side, side};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) grid.set_open({x, y}, is_open(x, y));
  }
  return grid;
}

void fill(Grid& grid, Cell first, Cell last, bool open) {
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (grid.contains({x, y})) grid.set_open({x, y}, open);
    }
  }
}

Grid scattered(int side, int percent) {
  Dice dice;
  return drawn(side, [&](int, int) { return !dice.percent(percent); });
}

/// Coarse noise, worn smooth by rounds of majority vote.
Grid caves(int side) {
  const Grid noise = scattered(side, 42);
  Grid grid = drawn(side, [&](int x, int y) { return noise.is_open({x / 6, y / 6}); });
  for (int round = 0; round < 3; ++round) {
    grid = drawn(side, [&](int x, int y) {
      int open = 0;
      for (int i = 0; i < 49; ++i) open += grid.is_open({x + i % 7 - 3, y + i / 7 - 3}) ? 1 : 0;
      return open >= 24;
    });
  }
  return grid;
}

/// Slanted buildings on open ground.
Grid town(int side) {
  Dice dice;
  Grid grid{side, side};
  for (int building = 0; building < side * side / 1800; ++building) {
    const Cell corner{dice.below(side), dice.below(side)};
    const int width = 8 + dice.below(32);
    const int height = 8 + dice.below(32);
    const int slant = dice.below(9) - 4;
    for (int y = 0; y < height; ++y) {
      const Cell left{corner.x + y * slant / 4, corner.y + y};
      fill(grid, left, {left.x + width, left.y}, false);
    }
  }
  return grid;
}

/// Square rooms, with a door in four walls out of five.
Grid rooms(int side, int pitch) {
  Dice dice;
  Grid grid = drawn(side, [&](int x, int y) { return x % pitch != 0 && y % pitch != 0; });
  for (int y = 0; y + pitch <= side; y += pitch) {
    for (int x = 0; x + pitch <= side; x += pitch) {
      if (dice.percent(80)) grid.set_open({x, y + 1 + dice.below(pitch - 1)}, true);
      if (dice.percent(80)) grid.set_open({x + 1 + dice.below(pitch - 1), y}, true);
    }
  }
  return grid;
}

/// A depth-first maze with corridors `width` cells wide. At `loops` percent of its dead ends it breaks
/// through.
Grid maze(int side, int width, int loops) {
  Dice dice;
  Grid grid{side, side, false};
  const int pitch = width + 1;
  Grid unvisited{(side - 1) / pitch, (side - 1) / pitch};
  const auto join = [&](Cell a, Cell b) {
    fill(grid, {std::min(a.x, b.x) * pitch + 1, std::min(a.y, b.y) * pitch + 1},
         {std::max(a.x, b.x) * pitch + width, std::max(a.y, b.y) * pitch + width}, true);
  };
  for (std::vector<Cell> path{{0, 0}}; !path.empty();) {
    const Cell at = path.back();
    const bool first_visit = unvisited.is_open(at);
    unvisited.set_open(at, false);
    std::vector<Cell> around{{at.x + 1, at.y}, {at.x - 1, at.y}, {at.x, at.y + 1}, {at.x, at.y - 1}};
    const Cell any = around[dice.below(4)];
    std::erase_if(around, [&](Cell next) { return !unvisited.is_open(next); });
    if (around.empty()) {
      if (first_visit && unvisited.contains(any) && dice.percent(loops)) join(at, any);
      path.pop_back();
    } else {
      join(at, path.emplace_back(around[dice.below(static_cast<int>(around.size()))]));
    }
  }
  return grid;
}

/// Rows of shelves between two open bays.
Grid warehouse(int side) {
  return drawn(side,
               [&](int x, int y) { return x < side / 8 || x >= side - side / 8 || x % 12 < 2 || y % 4 < 2; });
}

}  // namespace

std::span<const Family> families() {
  static constexpr std::array<Family, 11> all{{
      {"caves", caves},
      {"town", town},
      {"small rooms", [](int side) { return rooms(side, 8); }},
      {"large rooms", [](int side) { return rooms(side, 32); }},
      {"narrow maze", [](int side) { return maze(side, 1, 0); }},
      {"braided maze", [](int side) { return maze(side, 1, 50); }},
      {"two-lane maze", [](int side) { return maze(side, 2, 0); }},
      {"wide maze", [](int side) { return maze(side, 16, 0); }},
      {"light scatter", [](int side) { return scattered(side, 10); }},
      {"dense scatter", [](int side) { return scattered(side, 33); }},
      {"warehouse", warehouse},
  }};
  return all;
}

}  // namespace gridwalk::bench
