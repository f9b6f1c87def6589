#include <gtest/gtest.h>

#include "gridwalk/dodge.hpp"
#include "gridwalk/error.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

/// Dodges from `S` to `E` in a drawing with the clouds `^v<>`.
std::optional<Route> dodge_in(std::string_view drawing, Wrap wrap, const DodgeRules& rules = {}) {
  const Grid floor = grid_of(drawing);
  Clouds clouds(floor.width(), floor.height(), wrap);
  for (int wind = 0; wind < 4; ++wind) {
    for (const Cell cell : marks_in(drawing, "^v<>"[wind])) clouds.add(cell, static_cast<Wind>(wind));
  }
  return dodge(floor, clouds, marks_in(drawing, 'S').front(), marks_in(drawing, 'E'), rules);
}

constexpr std::string_view pass =
    "#S####\n"
    "#...<#\n"
    "####E#\n";

TEST(Dodge, PassesACloudHeadOn) {
  const std::vector<Cell> walk{{1, 0}, {1, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {4, 2}};
  EXPECT_EQ(cells_of(dodge_in(pass, Wrap::inside_frame).value()), walk);
}

TEST(Dodge, ProvesNoWayWithoutSwapping) { EXPECT_FALSE(dodge_in(pass, Wrap::inside_frame, {.swap = false})); }

TEST(Dodge, WaitsForCloudsThatLeaveButNotForThoseThatWrap) {
  const std::string_view full = "#S###\n#>>>#\n###E#\n";
  EXPECT_EQ(dodge_in(full, Wrap::none).value().steps(), 4);
  EXPECT_FALSE(dodge_in(full, Wrap::inside_frame));
}

TEST(Dodge, RefusesAtTheHorizonInsteadOfSayingNoWay) {
  EXPECT_THROW(static_cast<void>(dodge_in(pass, Wrap::inside_frame, {.horizon = 5})), Error);
  EXPECT_EQ(dodge_in(pass, Wrap::inside_frame, {.horizon = 6}).value().steps(), 6);
  EXPECT_THROW(static_cast<void>(dodge_in("S....E\n", Wrap::none, {.horizon = 4})), Error);
  EXPECT_TRUE(dodge_in(pass, Wrap::inside_frame, {.horizon = Timetable::forever}));
}

TEST(Dodge, ProvesNoWayLongBeforeTheCloudsRepeat) {
  Grid floor(101, 100);
  Clouds clouds(101, 100, Wrap::map);
  clouds.add({7, 7}, Wind::south);
  clouds.add({7, 7}, Wind::east);
  Grid walled = floor;
  for (int x = 0; x < 101; ++x) walled.set_open({x, 50}, false);
  EXPECT_FALSE(dodge(walled, clouds, {0, 0}, Cell{100, 99}, {.horizon = 2000}));
  for (int x = 0; x < 101; ++x) clouds.add({x, 50}, Wind::west);
  EXPECT_FALSE(dodge(floor, clouds, {0, 0}, Cell{100, 99}, {.horizon = 2000}));
}

TEST(Dodge, RetracesAWalkFarLongerThanItsCheckpoints) {
  // One corridor winds through the map, and clouds keep to the walls between its stretches.
  const int side = 141;
  Grid floor(side, side);
  Clouds clouds(side, side, Wrap::inside_frame);
  for (int y = 1; y < side; y += 2) {
    for (int x = 0; x < side; ++x) floor.set_open({x, y}, x == (y % 4 == 1 ? side - 1 : 0));
    clouds.add({y, y}, Wind::east);
  }
  const Route route = dodge(floor, clouds, {0, 0}, Cell{side - 1, side - 1}).value();
  EXPECT_EQ(route.steps(), 71 * side + 70 - 1);
  for (const Cell cell : route) ASSERT_TRUE(floor.is_open(cell)) << cell;
}

TEST(Dodge, RefusesBadQueries) {
  const Grid floor = grid_of("..#\n");
  const Clouds clouds(3, 1);
  const auto ask = [&](Cell start, Cell exit, const DodgeRules& rules) {
    return dodge(floor, clouds, start, exit, rules);
  };
  EXPECT_THROW(ask({2, 0}, {0, 0}, {}), Error);
  EXPECT_THROW(ask({0, 0}, {0, 1}, {}), Error);
  EXPECT_THROW(ask({0, 0}, {1, 0}, {.via = {{2, 0}}}), Error);
  EXPECT_THROW(ask({0, 0}, {1, 0}, {.depart = -1}), Error);
  EXPECT_THROW(ask({0, 0}, {1, 0}, {.horizon = -1}), Error);
  EXPECT_THROW(static_cast<void>(dodge(floor, Clouds(2, 1), {0, 0}, Cell{1, 0})), Error);
  EXPECT_FALSE(dodge(floor, clouds, {0, 0}, std::span<const Cell>{}));
}

TEST(Clouds, DriftOffTheMapOrRoundIt) {
  const auto drift = [](Wrap wrap, std::int64_t minutes) {
    return Clouds(5, 3, wrap).drift({2, 1}, Wind::east, minutes);
  };
  EXPECT_EQ(drift(Wrap::none, 2), (Cell{4, 1}));
  EXPECT_EQ(drift(Wrap::none, 3), std::nullopt);
  EXPECT_EQ(drift(Wrap::map, 3), (Cell{0, 1}));
  EXPECT_EQ(drift(Wrap::inside_frame, 2), (Cell{1, 1}));
  EXPECT_EQ(drift(Wrap::inside_frame, -3'000'000'000'002), (Cell{3, 1}));
}

TEST(Clouds, NeverCoverTheFrameThatTheyWrapInside) {
  Clouds clouds(4, 3, Wrap::inside_frame);
  EXPECT_THROW(clouds.add({0, 1}, Wind::east), Error);
  EXPECT_THROW(clouds.add({4, 1}, Wind::east), Error);
  clouds.add({2, 1}, Wind::east);
  EXPECT_TRUE(clouds.covers({1, 1}, 1));
  EXPECT_FALSE(clouds.covers({2, 1}, 1));
  EXPECT_FALSE(clouds.covers({3, 1}, 1));
}

}  // namespace
}  // namespace gridwalk::test
