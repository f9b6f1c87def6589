#include "classroom/checkers/validate.hpp"

#include <gtest/gtest.h>

#include "gridwalk/error.hpp"
#include "helpers.hpp"

namespace gridwalk::test {
namespace {

using detail::Exercise;

std::string fault_in(Exercise exercise, std::string_view input) {
  try {
    detail::validate(exercise, {"in", input});
    return "valid";
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Validate, ASkyKeepsItsExactFormatAndBounds) {
  const auto sky = [](std::string_view input) { return fault_in(Exercise::forecast, input); };
  EXPECT_EQ(sky("2 2\nc.\n..\n"), "valid");
  EXPECT_EQ(sky("2 2 c. ..\n"), "valid");
  EXPECT_EQ(sky("1 100\n" + std::string(100, 'c') + '\n'), "valid");
  EXPECT_HAS(sky("1 101\n" + std::string(101, 'c') + '\n'), "in:1:3: the column count is '101'");
  EXPECT_HAS(sky("0 1\n"), "in:1:1: the row count is '0'");
  EXPECT_HAS(sky("01 1\nc\n"), "no leading zero");
  EXPECT_HAS(sky(""), "in:1:1: expected the row count, but found the end of the input.");
  EXPECT_HAS(sky("\xEF\xBB\xBF"
                 "1 1\nc\n"),
             "a byte-order mark");
  EXPECT_HAS(sky("1  1\nc\n"), "in:1:3: expected the column count, but found a space.");
  EXPECT_HAS(sky("1 1 \nc\n"), "in:1:4: expected a line feed, but found a space.");
  EXPECT_HAS(sky("1 1\r\nc\r\n"), "in:1:4: expected a line feed, but found a carriage return.");
  EXPECT_HAS(sky("1 2\n.C\n"), "in:2:2: expected one of 'c.', but found 'C'.");
  EXPECT_HAS(sky("1 1\nc"), "in:2:2: expected a line feed");
  EXPECT_HAS(sky("1 1\nc\n\n"), "in:3:1: the header says 1 row, but the input goes on.");
  EXPECT_HAS(sky("2 1\nc\n"), "in:3:1: the header says 2 rows, but the input ends after 1.");
  EXPECT_HAS(sky("2 2\nc.\nc\n"), "in:3:2: row 2 is 1 wide, but must be 2.");
}

TEST(Validate, AForestHasAFrameAndOneWholeTrail) {
  const auto forest = [](const std::string& top, const std::string& bottom) {
    return fault_in(Exercise::trail, "4\n######\n" + top + '\n' + bottom + "\n######\n");
  };
  EXPECT_EQ(forest("#H.. #", "#  .A#"), "valid");
  EXPECT_EQ(forest("#HA  #", "#    #"), "valid");
  EXPECT_HAS(forest("#H.. #", "#   A#"), "in:3:4: the crumbs end here");
  EXPECT_HAS(forest("#H..A#", "# .  #"), "in:3:3: the trail forks");
  EXPECT_HAS(forest("#H.A #", "#   .#"), "in:4:5: this crumb is not on the way");
  EXPECT_HAS(forest("#H.A  ", "#    #"), "in:3:6: the forest must be framed");
  EXPECT_HAS(forest("#H.A #", "#  H #"), "in:4:4: a second 'H' for the children; the first is at 3:2.");
  EXPECT_HAS(forest("#H.  #", "#    #"), "there is no 'A'");
}

TEST(Validate, AMazeHasOneStartOneExitAndARoute) {
  const auto maze = [](std::string_view input) { return fault_in(Exercise::maze, input); };
  EXPECT_EQ(maze("3\n#^#\n# #\n#_#\n"), "valid");
  EXPECT_EQ(maze("1\n^ _ \n"), "valid");
  EXPECT_HAS(maze("3\n#^#\n###\n#_#\n"), "in:2:2: no route");
  EXPECT_HAS(maze("3\n#^#\n_ #\n#_#\n"), "in:4:2: a second '_'");
  EXPECT_HAS(maze("3\n###\n# #\n#_#\n"), "there is no '^'");
  EXPECT_HAS(maze("3\n#^# \n# # \n#_# \n"), "in:2:4: the rows have blanks beyond the frame.");
  EXPECT_HAS(maze("3\n#^#\n# # \n#_#\n"), "in:3:5: row 2 is 4 wide");
  EXPECT_HAS(maze("#^#\n# #\n#_#\n"), "in:1:1: expected the row count");
  EXPECT_HAS(maze("1000000000\n#^#\n"), "past the limit");
}

}  // namespace
}  // namespace gridwalk::test
