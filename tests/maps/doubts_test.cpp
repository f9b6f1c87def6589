// A guess never changes the answer in silence.

#include <gtest/gtest.h>

#include "formats/read_document.hpp"
#include "reading.hpp"
#include "support/files.hpp"

namespace gridwalk::test {
namespace {

std::string seed(const std::string& name) {
  return read_file(source_path("tests/fuzz/seeds/text_maze/" + name));
}

TEST(Doubts, SaysWhichEndItTookForTheStart) {
  const std::string text = seed("depart_arrivee.txt");
  EXPECT_EQ(steps(text), 6);
  EXPECT_EQ(spelt(maze_of(text).notes),
            "'A' at 5,3 is taken for the start. To go the other way, say --from 1,1 --to 5,3.\n");
  const detail::Document swapped = maze_of(text, between({1, 1}, {5, 3}));
  EXPECT_EQ(swapped.map.start, (Cell{1, 1}));
  EXPECT_TRUE(swapped.notes.empty());
  EXPECT_HAS(spelt(maze_of("# #\n# #\n# #\n").notes), "the gap at 1,0 is taken for the start");
  EXPECT_HAS(spelt(maze_of("#####\nE...S\n#####\n").notes), "'S' at 4,1 is taken for the start");
  for (const char* customary :
       {"#####\nS...E\n#####\n", "#####\n#E.S#\n#####\n", "S.E\n###\n", "A.B\n###\n", "X.S\n###\n"})
    EXPECT_TRUE(maze_of(customary).notes.empty()) << customary;
}

TEST(Doubts, AStartGivenOnAMarkIsNeverItsOwnExit) {
  EXPECT_EQ(steps(seed("entrance_e.txt"), {.from = Cell{1, 0}}), 8);
  EXPECT_EQ(steps("#E###\n#   #\n### #\n", {.from = Cell{1, 0}}), 4);
  EXPECT_EQ(steps("#####\n#x y#\n#####\n", {.from = Cell{1, 1}}), 2);
  EXPECT_EQ(steps("#####\n#S E#\n#####\n", {.from = Cell{3, 1}}), 2);
  EXPECT_EQ(steps("#####\n#S E#\n#####\n", {.to = {{1, 1}}}), 2);
}

TEST(Doubts, AmongLabelsSIsTheStart) {
  EXPECT_EQ(steps("+--+--+--+\n|S  A  E |\n+--+--+--+\n"), 2);
  EXPECT_EQ(steps("#######\n#S A E#\n#######\n", {.to = {{4, 1}}}), 3);
  EXPECT_EQ(steps("#######\n#S A E#\n#######\n", {.from = Cell{2, 1}}), 3);
  EXPECT_HAS(refusal("#######\n#S A E#\n#######\n"),
             "For 'S' to 'E', say --from 1,1 --to 5,1; for 'A' to 'E'");
}

TEST(Doubts, TheGapBesideTheStartIsTheWayIn) {
  EXPECT_EQ(steps("# ###\n#S  #\n### #\n"), 3);
  EXPECT_EQ(steps("+  +--+\n|S    |\n+--+  +\n"), 1);
}

TEST(Doubts, ALoneUnknownSymbolIsTheMissingEnd) {
  EXPECT_EQ(steps(seed("lone_digit_exit.txt"), {.from = Cell{3, 3}}), 7);
  EXPECT_EQ(steps(seed("end_of_data_mark.txt")), 6);
}

TEST(Doubts, NumbersBesideTheMapMayGiveTheEnds) {
  const Map map = parse_maze(seed("ends_in_header.txt"));
  EXPECT_EQ(map.start, (Cell{0, 1}));
  EXPECT_EQ(map.exits, (std::vector<Cell>{{6, 3}}));
  EXPECT_EQ(parse_maze(seed("entrance_e.txt")).start, (Cell{1, 0}));
  EXPECT_EQ(steps("3 5\n0 1\n#E###\n#    \n# ###\n"), 2);
  const std::string rows = "#####\n#...#\n#.#.#\n#...#\n#####\n";
  EXPECT_EQ(steps("5 5\n1 1\n3 3\n" + rows), 4);
  EXPECT_EQ(steps("5 5\n2 2\n4 4\n" + rows), 4);
  EXPECT_EQ(steps("1 1\n3 3\n5\n" + rows), 4);
  EXPECT_EQ(steps("1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n1,1\n3,3\n"), 4);
  EXPECT_EQ(steps("1 2\n3 1\n2 3\n1 1\n" + rows, between({1, 1}, {3, 3})), 4);
  EXPECT_EQ(steps(rows + "Start: (1, 1)\nGoal: (3, 3)\n"), 4);
  EXPECT_HAS(refusal("5 5\n1 1\n1 3\n" + rows),
             "For 1,1 to 3,1, say --from 1,1 --to 3,1; for 1,1 to 1,3, say --from 1,1 --to 1,3.");
}

TEST(Doubts, RefusesReadingsThatDisagreeAndOffersEach) {
  const char* three_marks = "#######\n#D F  #\n#    S#\n#######\n";
  EXPECT_HAS(refusal(three_marks), "For 'S' to 'F', say --wall '#' --from 5,2 --to 3,1; for ");
  EXPECT_EQ(steps(three_marks, {.options = {.start = "D", .exit = "S"}}), 5);
  const char* ornament = "# #####\n#     #\n#  ?  #\n##### #\n";
  EXPECT_HAS(refusal(ornament), "--from 1,0 --to 5,3");
  EXPECT_EQ(steps(ornament, between({1, 0}, {5, 3})), 7);
}

TEST(Doubts, NoRouteIsNoAnswerIfTheOtherSymbolCouldBeTheWall) {
  EXPECT_HAS(refusal("111111\n0S1111\n111111\n111111\nE11110\n110011\n"), "could be the wall");
  const char* open_field = "0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\n0 1 1 1 1\n0 0 0 0 0\n";
  EXPECT_HAS(refusal(open_field), "--from X,Y and --to X,Y");
  EXPECT_EQ(steps(open_field, between({0, 0}, {4, 4})), 16);
}

TEST(Doubts, RoomsAndPostsAloneDoNotMakeNoRouteAnAnswer) {
  const char* posts = "E0p0p\n00000\np0S0p\n00000\np0p0p\n";
  EXPECT_HAS(refusal(posts), "Say which, with --wall 'p' or");
  EXPECT_EQ(steps(posts, {.options = {.wall = {"p"}}}), 4);
}

TEST(Doubts, ALoneHashAmongOtherWallsIsAMark) {
  const char* text = "XXXXXXX\nX#..X$X\nX.X...X\nXXXXXXX\n";
  EXPECT_EQ(steps(text), 6);
  EXPECT_EQ(steps("S#.\n...\n..E\n"), 4);
}

TEST(Doubts, TheFirstAdviceIsAWholeReadingThatHasARoute) {
  const char* framed = "4444444\n4211014\n4001014\n4111114\n4100034\n4444444\n";
  EXPECT_HAS(refusal(framed), "Say which, with --wall '4' --wall '0' or");
  EXPECT_EQ(steps(framed, {.options = {.wall = {"4", "0"}}}), 7);
  const char* corridors = "#######\n#S-O-O#\n#####|#\n#E-O-O#\n#######\n";
  EXPECT_HAS(refusal(corridors), "is. For floor, say --wall '#'. For a wall");
  EXPECT_EQ(steps(corridors, {.options = {.wall = {"#"}}}), 10);
}

TEST(Doubts, OneRefusalAsksForAllThatIsMissing) {
  EXPECT_HAS(refusal("#####\n#.~.#\n#~.~#\n#~.~#\n#####\n"),
             "--wall '~'. An end is missing too, so give --from X,Y and --to X,Y");
}

TEST(Doubts, ALoneSymbolIsOfferedAsTheExitOfARouteThatHasNone) {
  try {
    (void)detail::read_document({"map", "####\n#.k#\n#..#\n####\n"}, {.from = Cell{1, 1}});
    ADD_FAILURE();
  } catch (const Error& fault) {
    EXPECT_HAS(detail::describe(fault, spell_as_flag), "'k' is. For the exit, say --exit 'k'.");
  }
}

TEST(Doubts, NumbersBetweenHashesAreFloorInAMazeAndCostsInARoute) {
  const char* text = "S 2 3 1\n# # # 2\nE 1 3 1\n2 3 # #\n";
  EXPECT_EQ(steps(text), 8);
  EXPECT_HAS(map_refusal(text), "--weights");
}

TEST(Doubts, AMarkThatCouldBeACoinDoesNotBeatAnExit) {
  EXPECT_HAS(refusal("#######\n#S  $ #\n#     #\n##### #\n"), "--from 1,1 --to 5,3");
  EXPECT_HAS(refusal("# #####\n#   $ #\n#     #\n##### #\n"), "--from 1,0 --to 5,3");
  EXPECT_HAS(refusal("# ### #\n#   D #\n#     #\n##### #\n"), "any of the 3 gaps");
  EXPECT_EQ(steps("#######\n#S   G#\n#  C  #\n#######\n"), 4);
  EXPECT_EQ(steps("# #####\n#S  $ #\n#     #\n#######\n", {.options = {.exit = "$"}}), 3);
}

TEST(Doubts, TwoLikeMarksAmongOtherThingsMayBeDoors) {
  EXPECT_HAS(refusal("1111111\n1200021\n1000001\n1303031\n1111111\n"), "cannot tell what '3' is");
}

TEST(Doubts, AnOpenRoomInHexDigitsIsOfferedAsWallBits) {
  std::string text = "9" + std::string(18, '1') + "3\n";
  for (int row = 0; row < 18; ++row) text += "8" + std::string(18, '0') + "2\n";
  text += "C" + std::string(18, '4') + "6\n";
  EXPECT_HAS(refusal(text, between({1, 1}, {5, 5})), "--read-as wall-bits");
  EXPECT_EQ(steps(text, between({0, 0}, {19, 19}, {.read_as = "wall-bits"})), 38);
}

}  // namespace
}  // namespace gridwalk::test
