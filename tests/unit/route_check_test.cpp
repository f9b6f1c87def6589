#include "search/route_check.hpp"

#include <gtest/gtest.h>

#include "core/route_builder.hpp"
#include "support/grids.hpp"

namespace gridwalk::detail {
namespace {

/// The fault in a route through `turns`, which is meant to lead from 0,0 to 2,2.
std::string fault_of(const std::vector<Cell>& turns, Moves moves = Moves::eight,
                     std::optional<double> cost = {}) {
  const Grid grid = test::grid_of(
      "..#\n"
      "...\n"
      "#..\n");
  RouteBuilder route{turns.front()};
  for (const Cell turn : turns) route.go(turn);
  return fault_in(cost ? route.finish(*cost) : route.finish(), grid, moves, {0, 0}, {2, 2}).value_or("none");
}

TEST(RouteCheck, PassesALegalRoute) { EXPECT_EQ(fault_of({{0, 0}, {2, 2}}), "none"); }

TEST(RouteCheck, FindsEachKindOfFault) {
  EXPECT_EQ(fault_of({{1, 1}, {2, 2}}), "it starts at 1,1");
  EXPECT_EQ(fault_of({{0, 0}, {1, 1}}), "it ends at 1,1");
  EXPECT_EQ(fault_of({{0, 0}, {2, 0}, {2, 2}}), "it enters the blocked cell 2,0");
  EXPECT_EQ(fault_of({{0, 0}, {1, 0}, {2, 1}, {2, 2}}), "it cuts a corner at 1,0");
  EXPECT_EQ(fault_of({{0, 0}, {2, 2}}, Moves::four), "no move leads from 0,0 to 1,1");
  EXPECT_EQ(fault_of({{0, 0}, {1, 0}, {1, 2}, {2, 2}}, Moves::four, 3), "it is 4 long but claims 3");
}

}  // namespace
}  // namespace gridwalk::detail
