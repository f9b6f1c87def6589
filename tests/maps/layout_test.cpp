#include <gtest/gtest.h>

#include "reading.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

constexpr std::string_view matrix =
    "S 1 E\n"
    "0 1 0\n"
    "0 0 0\n"
    "1 0 0\n";

TEST(Layout, SkipsAHeaderThatMatches) {
  for (const char* header :
       {"4 3\n", "3 4\n", "4\n", "4,3\n", "4x3\n", "4\n3\n", "Maze one\n\n4 3\n\n", "1\n4 3\n"}) {
    EXPECT_EQ(steps(header + std::string(matrix)), 6) << header;
  }
}

TEST(Layout, RefusesAHeaderThatDoesNot) {
  EXPECT_HAS(refusal("5 3\n" + std::string(matrix)),
             "map:1:1: the header says 5 3, but the map has 4 rows of 3 cells");
  EXPECT_HAS(refusal("4\n"
                     "#####\n"
                     "#S E#\n"
                     "#####\n"),
             "the header says 4");
  const std::string row = "0 0 0 1 0 0 0 1 0\n";
  EXPECT_HAS(map_refusal("0 0 0 1 0 0 0 0\n" + row + row), "map:1:1: the header says 0 0 0 1 0 0 0 0");
}

TEST(Layout, AFirstLineThatCouldBeEitherIsAHeaderOnlyIfItMatches) {
  EXPECT_EQ(parse_map("3 2\n"
                      "0 1\n"
                      "0 0\n"
                      "1 0\n")
                .grid.height(),
            3);
  EXPECT_EQ(parse_map("1 1\n"
                      "0 1\n"
                      "0 0\n"
                      "1 0\n")
                .grid.height(),
            4);
  EXPECT_EQ(parse_map("0010\n"
                      "0110\n"
                      "0000\n")
                .grid.height(),
            3);
}

TEST(Layout, ALineOfSpacesAsWideAsTheMapIsARowUnlessAFrameOrTheHeaderLeavesItOut) {
  const std::string rows =
      "A #  B\n"
      "  #   \n";
  const std::string spaces = "      \n";
  EXPECT_EQ(steps(rows + spaces), 9);
  EXPECT_EQ(steps("3\n" + rows + spaces), 9);
  EXPECT_EQ(steps("2\n" + rows + spaces), no_route);
  EXPECT_EQ(steps(rows + " \n"), no_route);
  EXPECT_EQ(parse_maze("My maze\n" + spaces + rows).start, (Cell{0, 1}));
  EXPECT_EQ(parse_maze(spaces + "######\n#A  B#\n######\n").start, (Cell{1, 1}));
}

TEST(Layout, DigitsAmongSpacesAreMarksInRowsOfOneLength) {
  EXPECT_EQ(steps("# # \n #  \n3 2 \n"), 2);
  EXPECT_EQ(steps("X 2  \n  X  \nX   3\n"), 4);
}

TEST(Layout, TitlesMayStandAmongTheNumbersOfAHeader) {
  EXPECT_EQ(steps("Rows\n4\nColumns\n3\n" + std::string(matrix)), 6);
  EXPECT_EQ(steps("Level 3 of\n4 3\n" + std::string(matrix)), 6);
}

TEST(Layout, SkipsTitlesAndNotes) {
  for (const char* title :
       {"Level one\n", "# my first maze\n", "Лабиринт\n", "The great maze\n==============\n", "```text\n"}) {
    EXPECT_EQ(steps(title + std::string("XXSXX\n"
                                        "X  XX\n"
                                        "XEXXX\n"
                                        "\n"
                                        "S is the start (top), E the exit\n")),
              3)
        << title;
  }
  EXPECT_EQ(steps("XXSEXX\n"
                  "X....X\n"
                  "XXXXXX\n"),
            1);
}

TEST(Layout, ReadsSpacedOutCharactersWithSpacesForFloor) {
  EXPECT_EQ(solved(" # # # # #\n"
                   " # S # E #\n"
                   " #       #\n"
                   " # # # # #\n"),
            " # # # # #\n"
            " # S # E #\n"
            " # o o o #\n"
            " # # # # #\n");
}

TEST(Layout, ReadsWhatSpreadsheetsWrite) {
  EXPECT_EQ(steps("\"S\",\"1\",\"E\"\r\n\"0\",\"1\",\"0\"\r\n\"0\",\"0\",\"0\"\r\n"), 6);
  EXPECT_EQ(steps("3;3;;\n"
                  "S;1;E;\n"
                  "0;1;0;\n"
                  "0;0;0;\n"
                  ";;;\n"),
            6);
  EXPECT_EQ(solved("S,X,E\n"
                   ",X,\n"
                   ",,\n"),
            "S,X,E\n"
            "o,X,o\n"
            "o,o,o\n");
  EXPECT_EQ(steps("0.0 1.0e+00 0.0\n"
                  "0.0 0.0e+00 0.0\n",
                  between({0, 0}, {2, 0})),
            4);
}

TEST(Layout, ReadsListsAndStrings) {
  const detail::Request ends = between({0, 0}, {2, 0});
  EXPECT_EQ(solved("[[0,1,0],[0,0,0]]", ends), "[[8,1,8],[8,8,8]]\n");
  EXPECT_EQ(steps("[[0 1 0]\n"
                  " [0 0 0]]\n",
                  ends),
            4);
  EXPECT_EQ(steps("int maze[2][3] = {\n"
                  "  {0, 1, 0},\n"
                  "  {0, 0, 0}\n"
                  "};\n",
                  ends),
            4);
  EXPECT_EQ(steps(R"({"from": [0, 0], "to": [2, 0], "grid": [[0, 1, 0], [0, 0, 0]]})", ends), 4);
  EXPECT_EQ(steps("maze = [\n"
                  "  ['S', '#', 'E'],\n"
                  "  [' ', ' ', ' '],\n"
                  "]\n"),
            4);
  EXPECT_EQ(solved("level = [\n"
                   "  \"S#E\",\n"
                   "  \"   \",\n"
                   "]\n"),
            "level = [\n"
            "  \"S#E\",\n"
            "  \"ooo\",\n"
            "]\n");
}

TEST(Layout, RefusesARaggedMatrix) {
  EXPECT_HAS(refusal("S 0 0\n"
                     "0 1\n"
                     "0 0 E\n"),
             "map:2:4: this row has 2 cells where others have 3");
  EXPECT_HAS(refusal("S,0,0\n"
                     "0,1,0\n"
                     "0,0,E,1\n"),
             "map:3:7: this row has 4 cells");
  EXPECT_HAS(map_refusal("0 0 0\n"
                         "0 1 0\n"
                         "0 0 0\n"
                         "0 0\n"),
             "map:4:");
  EXPECT_HAS(map_refusal("0000\n"
                         "0110\n"
                         "000\n"
                         "0000\n"),
             "map:3:");
  EXPECT_HAS(map_refusal("[[0, 0, 0], [0, 1], [0, 0, 0]]"), "this row has 2 cells");
}

TEST(Layout, PadsAShortRowOfADrawingAndWarnsIfTheRouteCrossesIt) {
  const char* text =
      "S#E\n"
      ".\n"
      "###\n";
  EXPECT_EQ(solved(text),
            "S#E\n"
            "ooo\n"
            "###\n");
  const detail::Document document = maze_of(text);
  EXPECT_HAS(document.form->warning(*escape(document.map)).value(), "map:2:2: the route crosses the padding");
}

TEST(Layout, ReadsATableWithBarsBetweenItsCells) {
  const std::string rows = "| S | # | E |\n|   | # |   |\n|   |   |   |\n";
  EXPECT_EQ(steps(rows), 6);
  EXPECT_EQ(solved("| S | # | E |\n| . | . | . |\n"), "| S | # | E |\n| o | o | o |\n");
  EXPECT_EQ(steps("|   |   |   |\n|---|:-:|---|\n" + rows), 6);
  EXPECT_EQ(steps("+-+-+-+\n|S|#|E|\n+-+-+-+\n|.|.|.|\n+-+-+-+\n"), 4);
  EXPECT_EQ(steps("+-+-+\n|S|E|\n+-+-+\n| | |\n+-+-+\n"), no_route);
  EXPECT_HAS(refusal("┌─┬─┬─┐\n│S│#│E│\n├─┼─┼─┤\n│.│.│.│\n└─┴─┴─┘\n"), "this is a table and not wall art");
}

TEST(Layout, SkipsATitlePaddedWithQuotedOrSpacedFields) {
  for (const char* text : {R"("My maze","",""
"","",""
"S","#","E"
"0","0","0"
)",
                           "My maze, , \n, , \nS, #, E\n0, 0, 0\n"})
    EXPECT_EQ(steps(text), 4) << text;
}

TEST(Layout, KeepsALastRowOfDigitsBelowRowsOfLetters) {
  EXPECT_EQ(steps("S,#,E\n0,#,0\n0,0,0\n"), 6);
  EXPECT_EQ(steps("S X X X\n0 X X E\n0 0 0 0\n"), 6);
  EXPECT_EQ(steps("S#E\n0#0\n000\n"), 6);
}

TEST(Layout, ALongRowOfOnesIsNoSize) {
  EXPECT_EQ(steps(std::string(23, '1') + '\n', between({0, 0}, {3, 0}, {.wall = {"0"}})), 3);
  EXPECT_HAS(refusal(std::string(23, '1') + '\n'), "shows no start");
}

TEST(Layout, SkipsALegendBelowTheMap) { EXPECT_EQ(steps("#####\n#S.E#\n#####\nS = start\n# = wall\n"), 2); }

TEST(Layout, ReadsAYamlListOfRows) { EXPECT_EQ(steps("grid:\n  - \"S#E\"\n  - \".#.\"\n  - \"...\"\n"), 6); }

TEST(Layout, SkipsAStrayEmptyRowInAMatrix) { EXPECT_EQ(steps("sep=;\nS;#;E\n;;\n0;#;0\n\n0;0E+00;0\n"), 6); }

TEST(Layout, NeverDropsOrFillsASpoiltRowOfAMatrix) {
  EXPECT_HAS(map_refusal("about 0,1,0,0\n0,1,0,0\n0,0,0,1\n"), "map:1:1:");
  EXPECT_HAS(map_refusal("0,,1,0\n0,,1,0\n0,,1,0\n"), "map:1:3: an empty cell");
}

TEST(Layout, RefusesTwoMazesInOneFile) {
  EXPECT_HAS(map_refusal("0 1 0\n0 0 0\n\n0 0 0\n1 1 0\n"), "map:3:1: a blank line");
  EXPECT_HAS(refusal("# ###\n"
                     "#   #\n"
                     "#####\n"
                     "\n"
                     "#####\n"
                     "#   #\n"
                     "### #\n"),
             "map:4:1: a blank line inside the map");
}

TEST(Layout, TheAdviceForTheFirstOfTwoMazesHasAllThatItNeeds) {
  const std::string maze = "#####\n#S~E#\n#.~.#\n#...#\n#####\n";
  EXPECT_HAS(refusal(maze + '\n' + maze),
             "Above it, cannot tell what '~' is. For floor, say --last-line 5 --wall '#'.");
  EXPECT_EQ(steps(maze + '\n' + maze, {.options = {.wall = {"#"}, .last_line = 5}}), 2);
}

TEST(Layout, ReadsAFileWithDoubledLineEnds) { EXPECT_EQ(steps("S#E\n\n.#.\n\n...\n\n"), 6); }

TEST(Layout, GivesBackTheHeaderAndMarksWithSomethingNew) {
  EXPECT_EQ(solved("Tiny maze\n"
                   "2 3\n"
                   "S#E\n"
                   "ooo\n"),
            "Tiny maze\n"
            "2 3\n"
            "S#E\n"
            "***\n");
  EXPECT_EQ(solved("🚩🧱🏁\n"
                   "⬜⬜⬜\n"),
            "🚩🧱🏁\n"
            "🔵🔵🔵\n");
}

TEST(Layout, CountsRaggedRowsAgainstTheLimitBeforePaddingThem) {
  std::string text = "S" + std::string(70'000, '.') + "E\n";
  for (int row = 0; row < 40'000; ++row) text += "#\n";
  EXPECT_HAS(refusal(text), "past the limit");
}

TEST(Layout, RefusesAMapThatIsNearlyAllPadding) {
  for (const std::string ends : {"SE", "^_"}) {
    std::string text = ends + std::string(40'000, ' ') + "#\n";
    for (int row = 0; row < 40'000; ++row) text += "#\n";
    EXPECT_HAS(refusal(text), "map:1:1: this row makes the map 40003x40001, nearly all of it the padding");
  }
}

TEST(Layout, ATitleAndEmptyRowsReadLikeTheCleanTable) {
  for (const char separator : {',', ';', '\t'}) {
    for (std::size_t width = 4; width < 20; ++width) {
      const auto row = [&](std::string cells, char filler) {
        cells.resize(width, filler);
        std::string line;
        for (const char cell : cells) line += {cell, separator};
        line.back() = '\n';
        return line;
      };
      const std::string clean =
          row("", '1') + row("1S1", '0') + row("100E", '0') + row("", '1') + row("", '1');
      const std::string empty = std::string(width - 1, separator) + '\n';
      std::string below_title = empty;
      below_title.append(empty).append(clean).append(empty).append("The end").append(empty);
      for (const char* title : {"My maze", "L1", "Maze 1 of 3", "迷宫", "\"One, two\""}) {
        const Map map = parse_maze(title + below_title);
        EXPECT_EQ(map.grid, parse_maze(clean).grid) << title << empty;
      }
    }
  }
}

TEST(Layout, DropsTheNumbersOfRowsAndColumns) {
  EXPECT_EQ(drawing_of(parse_map(",0,1,2\n0,0,1,0\n1,0,0,0\n").grid), ".#.\n...\n");
  EXPECT_EQ(drawing_of(parse_map("0,1,2,3,4\n0,1,0,0,0\n0,0,0,0,0\n").grid), ".#...\n.....\n");
}

TEST(Layout, TheLinesCanBeGiven) {
  const char* text = "?!\nS#E\n...\n\nS.E\n###\n";
  EXPECT_EQ(steps(text, {.options = {.first_line = 2, .last_line = 3}}), 4);
  EXPECT_EQ(steps(text, {.options = {.first_line = 5}}), 2);
  EXPECT_HAS(refusal(text, {.options = {.first_line = 9}}), "the file has 6 lines");
}

TEST(Layout, NamesTheLimitOnAnExercisesTitle) {
  std::string title;
  for (int line = 0; line < 16; ++line) title += "Chapter one\n";
  const std::string longer = title + "One more\n";
  for (const std::string maze : {"#^ _#\n", "1\n#^ _#\n"}) {
    EXPECT_EQ(steps(title + maze), 2);
    EXPECT_HAS(refusal(longer + maze), "map:17:1: the title is past the limit of 16 lines");
  }
}

}  // namespace
}  // namespace gridwalk::test
