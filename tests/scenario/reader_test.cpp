#include <gtest/gtest.h>

#include "formats/moving_ai/scenario.hpp"
#include "support/grids.hpp"

namespace gridwalk::detail {
namespace {

std::vector<ScenarioPart> read(std::string_view text) { return read_scenario({"a.scen", text}); }

ScenarioRow row_of_length(const std::string& length) {
  return read("version 1\n0 m 9 9 1 2 3 4 " + length).at(0).rows.at(0);
}

std::string fault_of(std::string_view text) {
  try {
    std::ignore = read(text);
  } catch (const Error& error) {
    return error.what();
  }
  return "no fault";
}

TEST(ScenarioReader, ReadsARowHoweverItWasSaved) {
  for (const std::string_view text : {
           "version 1\n7\tmaps/a.map\t40\t30\t1\t2\t3\t4\t2.83\n",
           "version 1.0\r\n7 maps/a.map 40 30 1 2 3 4 2.83\r\n\r\n",
           "\xEF\xBB\xBFVersion\t1\t\t\r  7  maps/a.map 40 30 1 2 3 4 2.83 ",
           "# no header\n7 maps/a.map 40 30 1 2 3 4 2.83",
       }) {
    const auto parts = read(text);
    ASSERT_EQ(parts.size(), 1U) << text;
    EXPECT_EQ(parts[0].map, "maps/a.map");
    EXPECT_EQ(parts[0].width, 40);
    EXPECT_EQ(parts[0].height, 30);
    ASSERT_EQ(parts[0].rows.size(), 1U);
    EXPECT_EQ(parts[0].rows[0].line, 2);
    EXPECT_EQ(parts[0].rows[0].from, (Cell{1, 2}));
    EXPECT_EQ(parts[0].rows[0].to, (Cell{3, 4}));
    EXPECT_EQ(parts[0].rows[0].length, 2.83);
  }
}

TEST(ScenarioReader, KeepsTheSpacesInAMapsName) {
  EXPECT_EQ(read("0\tmy maps/level 2.map\t9\t9\t1\t2\t3\t4\t5").at(0).map, "my maps/level 2.map");
}

TEST(ScenarioReader, GroupsRowsByMap) {
  const auto parts = read("version 1\n0 b 9 9 1 2 3 4 5\n0 a 9 9 1 2 3 4 5\nversion 1\n0 b 9 9 1 2 3 4 5\n");
  ASSERT_EQ(parts.size(), 2U);
  EXPECT_EQ(parts[0].map, "b");
  EXPECT_EQ(parts[0].rows.at(1).line, 5);
  EXPECT_EQ(parts[1].rows.size(), 1U);
}

TEST(ScenarioReader, TakesZeroBetweenDifferentCellsForNoRoute) {
  EXPECT_TRUE(row_of_length("0").agrees_with(std::nullopt));
  EXPECT_FALSE(row_of_length("0").agrees_with(2.83));
  EXPECT_FALSE(row_of_length("2.83").agrees_with(std::nullopt));
  EXPECT_TRUE(read("0 m 9 9 1 1 1 1 0").at(0).rows.at(0).agrees_with(0));
}

TEST(ScenarioReader, AllowsForThePrintedPrecisionAndNoMore) {
  struct Case {
    const char* printed;
    double near;
    double far;
  };
  for (const auto& [printed, near, far] : {
           Case{"2.83", 2.8284, 2.824},
           Case{"2.82843", 2.828427, 2.82841},
           Case{"2.82842712", 2.828427125, 2.8284272},
           Case{"7", 7.001, 7.07},
           Case{"1234.5", 1234.504, 1234.52},
           Case{"12345.6", 12345.64, 12345.7},
           Case{"1.23457e+06", 1234567, 1234580},
       }) {
    EXPECT_TRUE(row_of_length(printed).agrees_with(near)) << printed;
    EXPECT_FALSE(row_of_length(printed).agrees_with(far)) << printed;
  }
}

TEST(ScenarioReader, NamesThePlaceAndCauseOfAFault) {
  for (const auto& [text, opening] : std::vector<std::pair<std::string, std::string>>{
           {"", "a.scen:1:1: the input is empty"},
           {"version 1\n", "a.scen:1:1: the scenario has no queries"},
           {"version 3\n", "a.scen:1:1: the header is 'version 3'"},
           {"type octile\n", "a.scen:1:1: this is a map"},
           {"version 1\n\n0 m 9 9 1 2 3 4", "a.scen:3:1: this row has 8 fields"},
           {"0 m 9 9 1 2 3 4 5 6", "a.scen:1:1: this row has 10 fields"},
           {"x m 9 9 1 2 3 4 5", "a.scen:1:1: the bucket 'x'"},
           {"0 m 0 9 1 2 3 4 5", "a.scen:1:5: the width '0'"},
           {"0 m 9 99999999999999999999 1 2 3 4 5", "a.scen:1:7: the height"},
           {"0 m 9 9 -1 2 3 4 5", "a.scen:1:9: the start's x '-1'"},
           {"0 m 9 9 1 2.5 3 4 5", "a.scen:1:11: the start's y '2.5'"},
           {"0 m 9 9 1 2 9 4 5", "a.scen:1:13: the goal's x '9' is not a whole number from 0 to 8"},
           {"0 m 9 9 1 2 3 4 -5", "a.scen:1:17: the length '-5'"},
           {"0 m 9 9 1 2 3 4 nan", "a.scen:1:17: the length 'nan'"},
           {"0 m 9 9 1 2 3 4 2,83", "a.scen:1:17: the length '2,83'"},
       }) {
    EXPECT_EQ(fault_of(text).substr(0, opening.size()), opening);
  }
}

}  // namespace
}  // namespace gridwalk::detail
