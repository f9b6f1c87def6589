#include "search/jump/unit_search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numbers>
#include <queue>
#include <random>

#include "core/route_builder.hpp"
#include "search/jump/dead_ends.hpp"
#include "search/route_check.hpp"
#include "support/grids.hpp"

namespace gridwalk::detail {
namespace {

using test::drawing_of;
using test::grid_of;
using test::random_grid;

/// The cost from `from` to every cell, row by row, or -1.
std::vector<double> dijkstra(const Grid& grid, Moves moves, Cell from) {
  const int width = grid.width();
  std::vector<double> costs(static_cast<std::size_t>(width * grid.height()), -1);
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> queue;
  for (queue.emplace(0, from.y * width + from.x); !queue.empty();) {
    const auto [cost, index] = queue.top();
    queue.pop();
    if (costs[index] >= 0) continue;
    costs[index] = cost;
    const Cell at{index % width, index / width};
    for (int i = 0; i < 9; ++i) {
      const Cell next{at.x + i % 3 - 1, at.y + i / 3 - 1};
      if (!grid.is_open(next) || costs[next.y * width + next.x] >= 0) continue;
      const bool diagonal = i % 2 == 0;
      if (diagonal &&
          (moves == Moves::four || !grid.is_open({at.x, next.y}) || !grid.is_open({next.x, at.y})))
        continue;
      queue.emplace(cost + (diagonal ? std::numbers::sqrt2 : 1), next.y * width + next.x);
    }
  }
  return costs;
}

class Unit : public testing::TestWithParam<Moves> {
 protected:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  Cell any_cell(const Grid& grid) { return {below(grid.width()), below(grid.height())}; }
  UnitSearch search_of(const Grid& grid) { return {grid, GetParam(), CutCorners::none}; }

  /// Races `search` against Dijkstra from a random cell to `goals` others.
  void race(UnitSearch& search, const Grid& grid, int goals) {
    Cell from = any_cell(grid);
    for (int tries = 0; tries < 20 && !grid.is_open(from); ++tries) from = any_cell(grid);
    if (!grid.is_open(from)) return;
    const std::vector<double> costs = dijkstra(grid, GetParam(), from);
    for (int goal = 0; goal < goals && !HasFailure(); ++goal) {
      const Cell to = any_cell(grid);
      if (!grid.is_open(to)) continue;
      const auto route = search.find(from, to);
      EXPECT_NEAR(route ? route->cost() : -1, costs[to.y * grid.width() + to.x], 1e-7)
          << from << " to " << to << " on\n"
          << drawing_of(grid);
      if (!route) continue;
      EXPECT_EQ(fault_in(*route, grid, GetParam(), from, to).value_or(""), "");
      RouteBuilder plain{from};
      for (const Cell turn : route->turns()) plain.go(turn);
      EXPECT_TRUE(plain.finish() == *route) << "it lists a turn where it goes straight on";
      EXPECT_EQ(search.cost(from, to), route->cost());
    }
  }

  void race(const Grid& grid, int goals) {
    UnitSearch search = search_of(grid);
    race(search, grid, goals);
  }

  /// Open ground with rectangles of wall on it.
  Grid blocks(int width, int height, int count, int largest) {
    Grid grid{width, height};
    for (int block = 0; block < count; ++block) {
      const Cell corner = any_cell(grid);
      const Cell end{std::min(width, corner.x + 1 + below(largest)),
                     std::min(height, corner.y + 1 + below(largest))};
      for (int y = corner.y; y < end.y; ++y) {
        for (int x = corner.x; x < end.x; ++x) grid.set_open({x, y}, false);
      }
    }
    return grid;
  }

  /// A maze in which each room opens north or west, with `flips` cells then opened or blocked.
  Grid maze(int width, int height, int flips) {
    Grid grid{width, height, false};
    for (int y = 0; y < height; y += 2) {
      for (int x = 0; x < width; x += 2) {
        grid.set_open({x, y}, true);
        if (x + y > 0)
          grid.set_open(y == 0 || (x > 0 && below(2) == 0) ? Cell{x - 1, y} : Cell{x, y - 1}, true);
      }
    }
    for (int i = 0; i < flips; ++i) flip(grid);
    return grid;
  }

  void flip(Grid& grid) {
    const Cell cell = any_cell(grid);
    grid.set_open(cell, !grid.is_open(cell));
  }

  std::mt19937 random_{1};
};

INSTANTIATE_TEST_SUITE_P(Moves, Unit, testing::Values(Moves::four, Moves::eight),
                         [](const auto& tested) { return tested.param == Moves::four ? "Four" : "Eight"; });

TEST_P(Unit, GoesRoundAWallWithoutCuttingItsCorners) {
  const Grid grid = grid_of(
      "....\n"
      ".##.\n"
      "....\n");
  EXPECT_EQ(search_of(grid).cost({0, 1}, {3, 1}), 5);
}

TEST_P(Unit, DoesNotSlipBetweenWallsThatTouch) {
  const Grid grid = grid_of(
      ".#\n"
      "#.\n");
  EXPECT_FALSE(search_of(grid).find({0, 0}, {1, 1}));
}

TEST_P(Unit, StaysPutWhenTheStartIsTheGoal) {
  const Grid grid{1, 1};
  EXPECT_EQ(test::cells_of(*search_of(grid).find({0, 0}, {0, 0})), std::vector{Cell{}});
}

TEST_P(Unit, MatchesDijkstraOnTinyGrids) {
  for (int i = 0; i < 1500; ++i) race(random_grid(1 + below(9), 1 + below(9), 0.05 * below(10), i), 8);
}

TEST_P(Unit, MatchesDijkstraAroundWordBoundaries) {
  for (const int side :
       {7, 8, 9, 31, 32, 33, 55, 56, 57, 63, 64, 65, 111, 112, 113, 127, 128, 129, 224, 225, 257}) {
    for (const double walls : {0.0, 0.01, 0.1, 0.3}) {
      race(random_grid(side, 1 + below(12), walls, side), 20);
      race(random_grid(1 + below(12), side, walls, side), 20);
    }
  }
}

TEST_P(Unit, MatchesDijkstraOnNoise) {
  for (const double walls : {0.02, 0.1, 0.2, 0.3, 0.4}) race(random_grid(90, 70, walls, 7), 150);
}

TEST_P(Unit, MatchesDijkstraAcrossOpenGround) {
  race(blocks(700, 40, 25, 25), 200);
  race(blocks(40, 700, 25, 25), 200);
  race(blocks(180, 180, 20, 50), 200);
}

TEST_P(Unit, MatchesDijkstraInMazesWithTheirDeadEndsFilled) {
  int filled = 0;
  for (int i = 0; i < 100; ++i) {
    const Grid grid = maze(5 + below(70), 5 + below(20), below(8));
    filled += DeadEnds::fill(grid, GetParam()) ? 1 : 0;
    race(grid, 40);
  }
  EXPECT_GT(filled, 80);
}

TEST_P(Unit, MatchesDijkstraInCorridorsThatLoop) {
  for (int i = 0; i < 40; ++i) {
    Grid grid = maze(5 + 2 * below(35), 5 + 2 * below(10), 0);
    UnitSearch search = search_of(grid);
    for (int doors = below(60); doors > 0; --doors) {
      const Cell cell = any_cell(grid);
      if ((cell.x + cell.y) % 2 == 1) grid.set_open(cell, true);
    }
    race(search, grid, 40);
  }
}

TEST_P(Unit, GivesUpInARingWithNoWayOut) {
  const Grid grid = grid_of(
      ".....\n"
      ".###.\n"
      ".#.#.\n"
      ".###.\n"
      ".....\n");
  EXPECT_FALSE(search_of(grid).find({2, 0}, {2, 2}));
}

TEST_P(Unit, SeesEditsBetweenQueries) {
  for (int i = 0; i < 30; ++i) {
    const bool wide = below(2) == 0;
    const Cell size{1 + below(wide ? 70 : 6), 1 + below(wide ? 6 : 70)};
    Grid grid = i % 3 == 0 ? maze(size.x, size.y, 0) : random_grid(size.x, size.y, 0.1 * below(3), i);
    UnitSearch search = search_of(grid);
    for (int round = 0; round < 25; ++round) {
      for (int edits = below(4); edits > 0; --edits) flip(grid);
      race(search, grid, 6);
    }
  }
}

TEST_P(Unit, SeesEditsFarAlongAnOpenRow) {
  Grid grid{1200, 3};
  UnitSearch search = search_of(grid);
  for (int round = 0; round < 30; ++round) {
    flip(grid);
    race(search, grid, 10);
  }
}

TEST_P(Unit, SeesMoreEditsThanTheGridRemembers) {
  Grid grid = maze(31, 31, 0);
  UnitSearch search = search_of(grid);
  for (int i = 0; i < 300; ++i) flip(grid);
  race(search, grid, 100);
}

TEST_P(Unit, SeesTheGridReplaced) {
  Grid grid;
  UnitSearch search = search_of(grid);
  for (const Grid& next : {maze(21, 21, 2), random_grid(80, 9, 0.2, 1), maze(9, 41, 0)}) {
    grid = next;
    race(search, grid, 50);
  }
}

TEST_P(Unit, GivesTheSameRouteWhateverCameBefore) {
  const Grid grid = random_grid(60, 60, 0.15, 3);
  UnitSearch used = search_of(grid);
  for (int i = 0; i < 100; ++i) {
    const Cell from = any_cell(grid);
    const Cell to = any_cell(grid);
    if (!grid.is_open(from) || !grid.is_open(to)) continue;
    EXPECT_TRUE(used.find(from, to) == search_of(grid).find(from, to));
  }
}

TEST_P(Unit, FollowsARouteOfMillionsOfSteps) {
  constexpr int side = 2001;
  Grid grid{side, side};
  for (int y = 1; y < side; y += 2) {
    for (int x = 0; x < side - 1; ++x) grid.set_open({y % 4 == 1 ? x : x + 1, y}, false);
  }
  EXPECT_EQ(search_of(grid).cost({0, 0}, {side - 1, side - 1}), 1001 * (side - 1) + (side - 1));
}

// Two corridors join the ends: a V with `diagonals` diagonal moves, and an arch of straight moves that is
// `detour` longer than the gap it spans.
TEST(UnitLengths, TellsApartRoutesThatDifferByAHair) {
  // 816 diagonals in place of straight moves add 337.9983, and 1970 add 816.0007.
  for (const auto& [diagonals, detour] : {std::pair{816, 338}, std::pair{1970, 816}}) {
    const int depth = diagonals / 2 + 1;
    const int top = detour / 2 + 1;
    const int length = diagonals + 8;
    Grid grid{length + 1, top + depth + 1, false};
    const auto open = [&](int x, int y) { grid.set_open({x, top + y}, true); };
    for (int x = 0; x <= length; ++x) {
      open(x, x < 2 || x > length - 2 ? 0 : -detour / 2);
      const int y = std::clamp(std::min(x, length - x) - 2, 0, depth);
      for (int row = std::max(y - 1, 0); row <= std::min(y + 1, depth); ++row) open(x, row);
    }
    for (int y = 0; y <= detour / 2; ++y) {
      open(0, -y);
      open(length, -y);
    }
    open(1, -detour / 2);
    open(length - 1, -detour / 2);
    const double straight = length + detour;
    const double slanting = length_of(length - diagonals, diagonals);
    ASSERT_LT(std::abs(straight - slanting), 0.002);
    EXPECT_EQ(UnitSearch(grid, Moves::eight, CutCorners::none).cost({0, top}, {length, top}),
              std::min(straight, slanting));
  }
}

}  // namespace
}  // namespace gridwalk::detail
