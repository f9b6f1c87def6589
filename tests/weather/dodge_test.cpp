#include "command.hpp"
#include "formats/exercises/dodge_text.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

constexpr std::string_view pass = "#.####\n#...<#\n####.#\n";

detail::DodgeMap dodge_map_of(std::string_view drawing, const detail::DodgeMapOptions& options = {}) {
  return detail::read_dodge(detail::Text({"dodge", drawing}), options);
}

/// The start, then the exits.
std::vector<Cell> ends_of(std::string_view drawing, const detail::DodgeMapOptions& options = {}) {
  detail::DodgeMap map = dodge_map_of(drawing, options);
  map.exits.insert(map.exits.begin(), map.start);
  return map.exits;
}

TEST(DodgeMap, EndsAreTheUsualMarksInEitherCase) {
  for (const char* drawing : {"S.E", "s.g", "S.F", "A.B", "a b", "H.A", "^ _"}) {
    EXPECT_EQ(ends_of(drawing), (std::vector<Cell>{{0, 0}, {2, 0}})) << drawing;
  }
  EXPECT_EQ(ends_of("E.S.E"), (std::vector<Cell>{{2, 0}, {0, 0}, {4, 0}}));
}

TEST(DodgeMap, ACaretIsACloudUnlessTheExitIsAnUnderscore) {
  EXPECT_TRUE(dodge_map_of("S^E").clouds.covers({1, 0}, 0));
  EXPECT_FALSE(dodge_map_of(" ^_").clouds.covers({1, 0}, 0));
}

TEST(DodgeMap, GapsStandInForMissingMarks) {
  EXPECT_EQ(ends_of("####\n#...\n...#\n####\n"), (std::vector<Cell>{{3, 1}, {0, 2}}));
  EXPECT_EQ(ends_of("#.##\n#S..\n####\n"), (std::vector<Cell>{{1, 1}, {1, 0}, {3, 1}}));
  EXPECT_EQ(ends_of("####\n#E..\n####\n"), (std::vector<Cell>{{3, 1}, {1, 1}}));
  EXPECT_EQ(ends_of("#..##\n#...#\n##..#\n"), (std::vector<Cell>{{1, 0}, {2, 2}, {3, 2}}));
}

TEST(DodgeMap, OptionsOverrideEitherEnd) {
  EXPECT_EQ(ends_of(pass, {.from = Cell{2, 1}}), (std::vector<Cell>{{2, 1}, {4, 2}}));
  EXPECT_EQ(ends_of(pass, {.from = Cell{4, 2}}), (std::vector<Cell>{{4, 2}, {1, 0}}));
  EXPECT_EQ(ends_of(pass, {.to = {{2, 1}}}), (std::vector<Cell>{{1, 0}, {2, 1}}));
  EXPECT_EQ(ends_of("SS.E", {.from = Cell{1, 0}, .to = {{2, 0}}}), (std::vector<Cell>{{1, 0}, {2, 0}}));
}

TEST(DodgeMap, CloudsWrapInsideAFrameThatHoldsNone) {
  const auto wrap_of = [](std::string_view drawing) {
    return dodge_map_of(drawing, {{.wrap = true}}).clouds.wrap();
  };
  EXPECT_EQ(wrap_of(pass), Wrap::inside_frame);
  EXPECT_EQ(wrap_of("#####\n#S>E#\n#####\n"), Wrap::inside_frame);
  EXPECT_EQ(wrap_of("#####\n#S.E>\n#####\n"), Wrap::map);
  EXPECT_EQ(wrap_of("S...\n.>..\n...E\n"), Wrap::map);
}

TEST(DodgeCommand, AnswersTheThreeSmallValleys) {
  EXPECT_TRUE(
      answer({"dodge", "--wrap", "--format", "json"}, pass).starts_with(R"({"found": true, "steps": 6,)"));
  EXPECT_TRUE(stops(run({"dodge", "--wrap", "--no-swap"}, pass), 1, "no way out"));
  EXPECT_TRUE(stops(run({"dodge", "--wrap"}, "#.###\n#>>>#\n###.#\n"), 1, "no way out"));
}

TEST(DodgeCommand, ShowsTheTimeThenEveryMinute) {
  EXPECT_EQ(answer({"dodge"}, "S.E\nc#<\n"), "2 minutes\nH.E\nc#<\n.HE\n.2.\n..H\n<#c\n");
}

TEST(DodgeCommand, TheWindMovesOnlyPlainClouds) {
  const std::string_view map = "S.E\n.c.\n";
  EXPECT_TRUE(answer({"dodge"}, map).starts_with("2 minutes"));
  EXPECT_TRUE(answer({"dodge", "--wind", "north"}, map).starts_with("3 minutes"));
  EXPECT_NE(run({"dodge", "--wind", "north"}, pass).err.find("warning: --wind"), std::string::npos);
}

TEST(DodgeCommand, MakesStopsInOrder) {
  EXPECT_EQ(answer({"dodge", "--via", "2,0", "--via", "0,0", "--format", "csv"}, "SE.\n"),
            "x,y\n0,0\n1,0\n2,0\n1,0\n0,0\n1,0\n");
}

TEST(DodgeCommand, RefusesPastTheHorizon) {
  EXPECT_TRUE(stops(run({"dodge", "--wrap", "--horizon", "5", "--format", "json"}, pass), 2, "--horizon"));
  EXPECT_TRUE(answer({"dodge", "--wrap", "--horizon", "6"}, pass).starts_with("6 minutes"));
}

TEST(DodgeCommand, NamesThePlaceAndCauseOfBadInput) {
  EXPECT_TRUE(stops(run({"dodge"}, "S.é.E\n"), 2, "<stdin>:1:3: an unknown character 'é'"));
  EXPECT_TRUE(stops(run({"dodge"}, "^.^._\n"), 2, "<stdin>:1:3: a second start '^'; the first is at 1:1"));
  EXPECT_TRUE(stops(run({"dodge"}, "^..E\n"), 2, "'^' is a cloud"));
  EXPECT_TRUE(stops(run({"dodge"}, "S...\n"), 2, "no exit is marked"));
  EXPECT_TRUE(stops(run({"dodge"}, "#.#.#\n#...#\n#.###\n"), 2, "3 unused gaps"));
  EXPECT_TRUE(stops(run({"dodge", "--via", "0,0"}, pass), 2, "the stop 0,0 is in a wall"));
  EXPECT_TRUE(stops(run({"dodge", "--from", "9,0"}, pass), 2, "off the map"));
}

}  // namespace
}  // namespace gridwalk::test
