#include <gtest/gtest.h>

#include "core/layers.hpp"
#include "core/route_builder.hpp"
#include "gridwalk/error.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

using detail::GridBits;
using detail::RouteBuilder;

TEST(Grid, TreatsTheEdgeAsAWall) {
  const Grid grid(65, 2);
  EXPECT_TRUE(grid.is_open({64, 1}));
  for (const Cell cell : {Cell{65, 0}, {-1, 0}, {0, 2}, {0, -1}}) EXPECT_FALSE(grid.is_open(cell)) << cell;
  EXPECT_EQ(GridBits::row(grid, 0)[1], 1U);
}

TEST(Grid, RefusesMoreThanTheLimit) {
  EXPECT_THROW(Grid(65536, 32769), Error);
  EXPECT_THROW(Grid(-1, 1), Error);
}

TEST(Grid, ReplaysRecentEditsAndAdmitsToForgottenOnes) {
  Grid grid(8, 8);
  const detail::Revision seen = GridBits::history(grid).revision();
  std::vector<Cell> edits;
  const auto note = [&](Cell cell) { edits.push_back(cell); };
  grid.set_open({1, 2}, false);
  grid.set_open({1, 2}, false);
  EXPECT_TRUE(GridBits::history(grid).replay(seen, note));
  EXPECT_EQ(edits, (std::vector<Cell>{{1, 2}}));
  for (int i = 0; i < 100; ++i) grid.set_open({0, 0}, i % 2 == 1);
  EXPECT_FALSE(GridBits::history(grid).replay(seen, note));
}

TEST(Grid, AssignmentIsANewRevision) {
  Grid grid(8, 8);
  const detail::Revision seen = GridBits::history(grid).revision();
  grid = Grid(8, 8, false);
  EXPECT_FALSE(GridBits::history(grid).replay(seen, [](Cell) {}));
}

TEST(Route, KeepsOnlyItsTurnsAndGivesEveryCell) {
  RouteBuilder builder({0, 0});
  for (const Cell cell : {Cell{1, 0}, {2, 0}, {4, 2}}) builder.go(cell);
  const Route route = builder.finish();
  EXPECT_EQ(route.turns().size(), 3U);
  EXPECT_EQ(cells_of(route), (std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {3, 1}, {4, 2}}));
  EXPECT_NEAR(route.cost(), 4.828427, 1e-6);
}

TEST(Route, RepeatsACellForEachWait) {
  RouteBuilder builder({0, 0});
  builder.wait();
  builder.go({1, 0});
  builder.wait();
  builder.wait();
  builder.go({2, 0});
  EXPECT_EQ(cells_of(builder.finish()), (std::vector<Cell>{{0, 0}, {0, 0}, {1, 0}, {1, 0}, {1, 0}, {2, 0}}));
}

TEST(Error, SpellsOutEscapeCodes) {
  EXPECT_STREQ(Error({"a\x1b.txt", 4, 7}, "bad \xff é").what(), "a\\x1b.txt:4:7: bad \\xff é");
}

}  // namespace
}  // namespace gridwalk::test
