#include <gtest/gtest.h>

#include "gridwalk/dodge.hpp"
#include "gridwalk/error.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

/// The minutes from one end of a corridor of five cells to the other, or -1.
std::int64_t crossing(const Timetable& timetable, const DodgeRules& rules = {}) {
  const auto route = dodge(Grid(5, 1), timetable, {0, 0}, {4, 0}, rules);
  return route ? route->steps() : -1;
}

TEST(Timetable, AnIntervalHoldsItsFirstMinuteAndNotItsLast) {
  Timetable timetable;
  timetable.block({2, 0}, 2, 7);
  EXPECT_FALSE(timetable.covers({2, 0}, 1));
  EXPECT_TRUE(timetable.covers({2, 0}, 2));
  EXPECT_FALSE(timetable.covers({2, 0}, 7));
  EXPECT_EQ(crossing(timetable), 9);
  EXPECT_EQ(crossing(timetable, {.depart = 4}), 5);
}

TEST(Timetable, OverlappingIntervalsBlockUntilTheLastEnds) {
  Timetable timetable;
  timetable.block({2, 0}, 0, 20);
  timetable.block({2, 0}, 3, 5);
  EXPECT_EQ(crossing(timetable), 22);
  timetable.block({2, 0}, 20);
  EXPECT_EQ(crossing(timetable), -1);
}

TEST(Timetable, ThereIsNoWayFromAStartThatIsCovered) {
  Timetable timetable;
  timetable.block({0, 0}, 0, 1);
  EXPECT_EQ(crossing(timetable), -1);
}

TEST(Timetable, AStopIsMadeLateWhenBeingEarlyIsFatal) {
  Timetable timetable;
  for (int x = 1; x < 5; ++x) timetable.block({x, 0}, 3, 4);
  EXPECT_EQ(crossing(timetable, {.via = {{2, 0}, {2, 0}}}), 7);
}

TEST(Timetable, AnObstacleStaysVanishesOrRepeats) {
  const std::vector<Cell> cells{{2, -1}, {2, -1}, {2, 0}};
  const auto minutes = [&](Afterwards then) {
    Timetable timetable;
    timetable.follow(cells, 0, then);
    EXPECT_EQ(timetable.covers({2, 0}, 4), then == Afterwards::stays);
    EXPECT_EQ(timetable.covers({2, 0}, 5), then != Afterwards::vanishes);
    return crossing(timetable);
  };
  EXPECT_EQ(minutes(Afterwards::stays), -1);
  EXPECT_EQ(minutes(Afterwards::vanishes), 5);
  EXPECT_EQ(minutes(Afterwards::repeats), 5);
}

TEST(Timetable, WalkersInACorridorPassOnlyBySwapping) {
  Timetable timetable;
  timetable.follow(dodge(Grid(5, 1), Timetable{}, {4, 0}, {0, 0}).value());
  EXPECT_EQ(crossing(timetable), 5);
  EXPECT_EQ(crossing(timetable, {.swap = false}), -1);
}

TEST(Timetable, AWalkerThatStaysArrivesAfterTheLastVisitor) {
  Timetable timetable;
  timetable.block({4, 0}, 30, 31);
  EXPECT_EQ(crossing(timetable), 4);
  EXPECT_EQ(crossing(timetable, {.stay = true}), 31);
}

TEST(Timetable, SkipsAgesInWhichNothingChanges) {
  Timetable timetable;
  timetable.block({2, 0}, 0);
  timetable.block({1, 0}, 1'000'000'000'000'000, 2'000'000'000'000'000);
  EXPECT_EQ(crossing(timetable, {.horizon = Timetable::forever}), -1);
}

TEST(Timetable, ProvesNoWayAmongPatrolsThatAlmostNeverRepeat) {
  Timetable timetable;
  timetable.block({3, 0}, 0);
  for (int length = 2; length < 60; ++length) {
    timetable.follow(std::vector(length, Cell{9, 9}), 0, Afterwards::repeats);
  }
  EXPECT_EQ(crossing(timetable, {.horizon = 1000}), -1);
}

TEST(Timetable, RefusesBadEntries) {
  Timetable timetable;
  EXPECT_THROW(timetable.block({0, 0}, -1, 4), Error);
  EXPECT_THROW(timetable.block({0, 0}, 5, 4), Error);
  EXPECT_THROW(timetable.block({0, 0}, Timetable::forever), Error);
  EXPECT_THROW(timetable.follow(std::vector<Cell>{}), Error);
  EXPECT_THROW(timetable.follow(std::vector<Cell>{{0, 0}}, -1), Error);
  EXPECT_EQ(crossing(timetable), 4);
}

}  // namespace
}  // namespace gridwalk::test
