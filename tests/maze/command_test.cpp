#include <gtest/gtest.h>

#include <filesystem>

#include "support/files.hpp"
#include "support/run.hpp"

namespace gridwalk::test {
namespace {

const char* const small_maze = "#^###\n#   #\n# # #\n#   _\n#####\n";
const char* const solved = "#o###\n#o  #\n#o# #\n#oooo\n#####\n";

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char& character : text) result += character == from ? to : std::string_view(&character, 1);
  return result;
}

void expect_solves(const std::string& input, const std::string& output) {
  for (const char* solver : {"fast", "recursive"}) {
    const Outcome outcome = run({"maze", "--solver", solver}, input);
    EXPECT_EQ(outcome.status, 0) << input;
    EXPECT_EQ(outcome.out, output) << input;
    EXPECT_EQ(outcome.err, "") << input;
  }
}

/// Bad input gets status 2 and one line that starts with `message`, also with little memory.
void expect_refuses(const std::string& input, const std::string& message) {
  const Outcome outcome = run_shell(memory_cap() + "gridwalk maze", input);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(outcome.err.starts_with("gridwalk: <stdin>:" + message)) << outcome.err;
  EXPECT_EQ(outcome.err.find('\n'), outcome.err.size() - 1) << outcome.err;
}

TEST(Maze, SolvesTheWorkedExamples) {
  int examples = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("examples/maze"))) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".in") continue;
    const std::string expected = read_file(std::filesystem::path(path).replace_extension(".out"));
    expect_solves(read_file(path), expected);
    EXPECT_EQ(run({"maze", path}).out, expected) << path;
    ++examples;
  }
  EXPECT_GE(examples, 11);
}

TEST(Maze, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = std::string("5\n") + small_maze;
  std::string little_endian = "\xFF\xFE";
  std::string big_endian = "\xFE\xFF";
  for (const char character : replaced(clean, '\n', "\r\n")) {
    little_endian += {character, '\0'};
    big_endian += {'\0', character};
  }
  for (const std::string& input : {
           replaced(clean, '\n', "\r\n"),
           replaced(clean, '\n', "\r"),
           std::string("5\r\n#^###\r#   #\n# # #\r\n#   _\n#####\r"),
           "\xEF\xBB\xBF" + clean,
           little_endian,
           big_endian,
           clean.substr(0, clean.size() - 1),
           "\n \n" + clean + "\n\n",
           std::string("5\n\n") + small_maze,
           replaced(clean, ' ', "\xC2\xA0"),
           "Laberint n\xC3\xBAm. 1\n" + clean,
           std::string("my_maze\n\n") + small_maze,
           std::string(small_maze),
           replaced(clean, '\n', "  \n"),
       }) {
    expect_solves(input, solved);
  }
}

TEST(Maze, TakesTheNearestExitAndLeavesTheOthers) { expect_solves("1\n_  ^ _\n", "_  ooo\n"); }

TEST(Maze, KeepsTrailingSpacesInRowsOfEqualLength) { expect_solves("2\n^# \n  _\n", "o# \nooo\n"); }

TEST(Maze, WalksThroughTrailingSpacesWhereTheFrameIsOpen) {
  expect_solves("3\n#^ \n## \n#_ \n", "#oo\n##o\n#oo\n");
}

TEST(Maze, FindsNoWayRoundOutsideACompleteFrame) {
  EXPECT_EQ(run({"maze"}, "3\n##^ \n### \n##_ \n").status, 1);
}

TEST(Maze, PadsRaggedRowsQuietlyIfTheRouteAvoidsThePadding) {
  expect_solves("3\n#^###\n# # \n#_#\n", "#o###\n#o#  \n#o#  \n");
}

TEST(Maze, WarnsOnceIfTheRouteCrossesThePadding) {
  const Outcome outcome = run({"maze"}, "4\n###^\n#\n#\n#_##\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "###o\n#  o\n#ooo\n#o##\n");
  EXPECT_NE(outcome.err.find("<stdin>:3:4: the route crosses the padding"), std::string::npos) << outcome.err;
  EXPECT_EQ(outcome.err.find('\n'), outcome.err.size() - 1);
}

TEST(Maze, TakesABlankLineAsARowOnlyIfTheHeaderCountsIt) {
  expect_solves("2\n^#_\n   \n", "o#o\nooo\n");
  expect_solves("2\n   \n^#_\n", "ooo\no#o\n");
  EXPECT_EQ(run({"maze"}, "1\n^#_\n   \n").status, 1);
  EXPECT_EQ(run({"maze"}, "   \n^#_\n   \n").status, 1);
}

TEST(Maze, WritesNoResultWhenThereIsNoRoute) {
  const Outcome outcome = run({"maze"}, "1\n^#_\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_NE(outcome.err.find("no route"), std::string::npos);
  EXPECT_EQ(run({"maze", "--format", "json"}, "1\n^#_\n").out, "{\"found\": false}\n");
}

TEST(Maze, ListsTheRouteAsCsv) {
  EXPECT_EQ(run({"maze", "--format", "csv"}, "2\n^#\n _\n").out, "x,y\n0,0\n0,1\n1,1\n");
}

TEST(Maze, LetsFlagsSettleDoubledAndMissingMarks) {
  EXPECT_EQ(run({"maze", "--from", "2,0"}, "1\n^ ^ _\n").out, "^ ooo\n");
  EXPECT_EQ(run({"maze", "--to", "1,0"}, "1\n^  #\n").out, "oo #\n");
  EXPECT_EQ(run({"maze", "--to", "3,0"}, "1\n^  #\n").status, 2);
}

TEST(Maze, RefusesAnUnknownCharacter) {
  expect_refuses("3\n#^#\n#x#\n#_#\n", "3:2: an unknown character 'x'");
  expect_refuses("#^#\n#\t#\n#_#\n", "2:2: an unknown character");
  expect_refuses("3\n#^#\n# \xC3\xA9\n#_#\n", "3:3: an unknown character '\xC3\xA9'");
  expect_refuses("1\n^" + std::string(100, ' ') + "?_\n", "2:102: an unknown character '?'");
}

TEST(Maze, RefusesMissingOrDoubledMarks) {
  expect_refuses("3\n# #\n# #\n#_#\n", "2:1: the maze has no start");
  expect_refuses("3\n#^#\n# #\n# #\n", "2:1: the maze has no exit");
  expect_refuses("3\n#^#\n# ^\n#_#\n", "3:3: a second start '^'; the first is at 2:2.");
}

TEST(Maze, RefusesAHeaderThatContradictsTheRows) {
  expect_refuses(std::string("4\n") + small_maze, "1:1: the header says 4 rows, but 5 follow");
  expect_refuses(std::string("6\n") + small_maze, "1:1: the header says 6 rows, but 5 follow");
  expect_refuses("5\n", "1:1: the header says 5 rows, but 0 follow");
  expect_refuses(std::string("-5\n") + small_maze, "1:1: ");
}

TEST(Maze, RefusesEmptyAndBinaryInput) {
  expect_refuses("", "1:1: the input is empty");
  expect_refuses(std::string("5\n") + small_maze + '\0', "7:1: ");
}

TEST(Maze, RefusesASizePastTheLimitBeforeAllocatingIt) {
  expect_refuses(std::string("2000000000\n") + small_maze, "1:1: ");
  expect_refuses('^' + std::string(99'998, '#') + "_\n" + replaced(std::string(30'000, '\n'), '\n', "#\n"),
                 "1:1: ");
}

TEST(Maze, SaysSoWhenMemoryRunsOut) {
  if (memory_cap().empty()) GTEST_SKIP() << "a sanitizer cannot run under a memory cap";
  const std::string vast =
      '^' + std::string(7'998, '#') + "_\n" + replaced(std::string(7'999, '\n'), '\n', "#\n");
  const Outcome outcome = run_shell("ulimit -v 200000; gridwalk field --from 0,0 >/dev/null", vast);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_NE(outcome.err.find("memory"), std::string::npos) << outcome.err;
}

TEST(MazeCommand, EverySolverGivesTheSameBytesUnlessItIsTraced) {
  for (const char* form : {"text", "csv", "json", "svg"}) {
    for (const char* solver : {"backtracking", "breadth-first", "a-star"}) {
      const Outcome outcome = run({"maze", "--solver", solver, "--format", form}, small_maze);
      EXPECT_EQ(outcome.out + outcome.err, run({"maze", "--format", form}, small_maze).out)
          << solver << ' ' << form;
    }
  }
}

TEST(MazeCommand, TracesASearchThatFindsNoRoute) {
  const Outcome outcome = run({"maze", "--solver", "backtracking", "--trace"}, "^ #_\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "enter 0,0\n enter 1,0\n leave 1,0\nleave 0,0\n");
  EXPECT_TRUE(run({"maze", "--solver", "a-star", "--trace", "--format", "json"}, "^ #_\n")
                  .out.starts_with(R"({"found": false, "calls": 2, )"));
}

TEST(MazeCommand, RefusesATraceThatItCannotGive) {
  EXPECT_EQ(run({"maze", "--trace"}, small_maze).status, 2);
  EXPECT_EQ(run({"maze", "--solver", "a-star", "--trace", "--format", "csv"}, small_maze).status, 2);
}

}  // namespace
}  // namespace gridwalk::test
