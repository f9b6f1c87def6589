// `route` and `field`, end to end.

#include <gtest/gtest.h>

#include <string>

#include "support/files.hpp"
#include "support/run.hpp"

namespace gridwalk::test {
namespace {

constexpr std::string_view yard =
    ".....\n"
    ".###.\n"
    ".#.#.\n"
    ".###.\n"
    ".....\n";

Outcome gridwalk(const std::string& arguments, std::string_view input = {}) {
  return run_shell("gridwalk " + arguments, input);
}

testing::AssertionResult says(const Outcome& outcome, int status, std::string_view words) {
  if (outcome.status == status && outcome.err.find(words) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << outcome.status << ": " << outcome.err;
}

TEST(RouteCommand, MarksTheRouteOnTheMap) {
  const Outcome outcome = gridwalk("route --from 1,0 --to 4,1", yard);
  EXPECT_EQ(outcome.out, ".oooo\n.###o\n.#.#.\n.###.\n.....\n");
  EXPECT_EQ(outcome.err, "");
}

TEST(RouteCommand, TakesTheCheapestPairOfEnds) {
  EXPECT_EQ(gridwalk("route --from 0,0 --from 4,4 --to 2,0 --to 4,3 --format csv", yard).out,
            "x,y\n4,4\n4,3\n");
}

TEST(RouteCommand, UsesTheEndsThatTheMapShows) {
  EXPECT_EQ(gridwalk("route --format csv", "#####\n#^ _#\n#####\n").out, "x,y\n1,1\n2,1\n3,1\n");
  EXPECT_TRUE(says(gridwalk("route --from 0,0", yard), 2, "--to X,Y is needed"));
}

TEST(RouteCommand, NoRouteIsStatusOne) {
  const Outcome outcome = gridwalk("route --from 0,0 --to 2,2 --format json", yard);
  EXPECT_TRUE(says(outcome, 1, "no route from 0,0 to 2,2"));
  EXPECT_EQ(outcome.out, "{\"found\": false}\n");
}

TEST(RouteCommand, NearestSaysThatItStoppedShort) {
  const Outcome outcome = gridwalk("route --from 1,0 --to 2,2 --nearest --format json", yard);
  EXPECT_TRUE(says(outcome, 0, "nearest cell, 2,0"));
  EXPECT_EQ(outcome.out,
            R"({"found": true, "steps": 1, "cost": 1, "reached": false, "cells": [[1, 0], [2, 0]]})"
            "\n");
}

TEST(RouteCommand, ABadEndIsStatusTwoAndNamed) {
  EXPECT_TRUE(says(gridwalk("route --from 1,1 --to 0,0", yard), 2, "1,1 is in a wall"));
  EXPECT_TRUE(says(gridwalk("route --from 0,0 --to -1,0", yard), 2, "-1,0 is off the map"));
  EXPECT_TRUE(says(gridwalk("route --from 0,0 --to 4,0 --radius 1", yard), 2, "0,0 is within the radius"));
  EXPECT_TRUE(says(gridwalk("route --from 0.5,0 --to 4,0", yard), 2, "add --world"));
}

TEST(RouteCommand, NoRuleIsSilentlyIgnored) {
  const std::string route = "route --from 0,0 --to 4,0 ";
  EXPECT_TRUE(
      says(gridwalk(route + "--cut-corners one", yard), 0, "--cut-corners has no effect with four moves"));
  EXPECT_TRUE(
      says(gridwalk(route + "--smooth --fewest-turns", yard), 2, "--smooth does not go with --fewest-turns"));
  EXPECT_TRUE(says(gridwalk(route + "--smooth --cost .=2", yard), 2, "--smooth does not go with costs"));
  EXPECT_TRUE(says(gridwalk(route + "--world", yard), 2, "--world is for ROS maps"));
  EXPECT_TRUE(says(gridwalk(route + "--queries trips.csv", yard), 2, "--queries takes the place"));
  EXPECT_TRUE(says(gridwalk("route --queries -", yard), 2, "both come from standard input"));
}

TEST(RouteCommand, GoesRoundDearCells) {
  EXPECT_EQ(gridwalk("route --from 0,0 --to 2,0 --cost '~=4'", ".~.\n...\n").out, "o~o\nooo\n");
  EXPECT_EQ(gridwalk("route --from 0,0 --to 2,0 --cost '~=3'", ".~.\n...\n").out, "ooo\n...\n");
}

TEST(RouteCommand, SmoothGivesWaypoints) {
  EXPECT_EQ(gridwalk("route --from 0,0 --to 4,3 --smooth --format json", ".....\n.....\n.....\n#....\n").out,
            R"({"found": true, "steps": 1, "cost": 5, "reached": true, "cells": [[0, 0], [4, 3]]})"
            "\n");
}

TEST(RouteCommand, CountsWallArtInMazeCells) {
  const std::string_view art =
      "+--+--+\n"
      "|  |  |\n"
      "+  +  +\n"
      "|     |\n"
      "+--+--+\n";
  EXPECT_EQ(gridwalk("route --from 0,0 --to 1,0 --format csv", art).out, "x,y\n0,0\n0,1\n1,1\n1,0\n");
  EXPECT_EQ(gridwalk("field --from 0,0", art).out, "0 3\n1 2\n");
}

TEST(FieldCommand, WritesTextCsvAndJson) {
  EXPECT_EQ(gridwalk("field --from 0,0 --from 4,4 --limit 3", yard).out,
            "0 1 2 3 -1\n1 -1 -1 -1 3\n2 -1 -1 -1 2\n3 -1 -1 -1 1\n-1 3 2 1 0\n");
  EXPECT_EQ(gridwalk("field --from 0,0 --weights --format csv", "190\n211\n").out, "0,9,4\n2,3,4\n");
  EXPECT_EQ(gridwalk("field --from 0,0 --format json", "..#\n").out,
            R"({"width": 3, "height": 1, "values": [[0, 1, -1]]})"
            "\n");
}

TEST(BothCommands, DrawPictures) {
  for (const std::string command : {"route --from 0,0 --to 4,4", "field --from 0,0"}) {
    EXPECT_EQ(gridwalk(command + " --format png", yard).out.substr(1, 3), "PNG");
    EXPECT_NE(gridwalk(command + " --format svg", yard).out.find("</svg>"), std::string::npos);
  }
}

/// A ROS map of 7×5 cells of 5 cm, whose top right cell is unknown.
class RosMap : public testing::Test {
 protected:
  Outcome in_metres(const std::string& command, const std::string& flags, const std::string& yaw = "0") {
    std::string pixels(35, '\xFE');
    pixels[6] = '\xCD';
    scratch_.write("map.pgm", "P5 7 5 255\n" + pixels);
    const std::string yaml = "image: map.pgm\nresolution: 0.05\norigin: [-2, -1, " + yaw +
                             "]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
    return gridwalk(command + " '" + scratch_.write("map.yaml", yaml) + "' --world " + flags);
  }

 private:
  Scratch scratch_;
};

TEST_F(RosMap, TakesAndGivesMetres) {
  const std::string ends = "--from -1.99,-0.99 --to -1.88,-0.96";
  EXPECT_EQ(in_metres("route", ends).out, "2 steps from -1.975,-0.975 to -1.875,-0.975, cost 0.1 m\n");
  EXPECT_EQ(in_metres("route", ends + " --smooth --format json").out,
            R"({"found": true, "steps": 1, "cost": 0.1, "reached": true, )"
            R"("cells": [[-1.975, -0.975], [-1.875, -0.975]]})"
            "\n");
}

TEST_F(RosMap, TurnsWithTheYawOfItsOrigin) {
  EXPECT_EQ(in_metres("route", "--from -2.01,-0.99 --to -2.01,-0.94 --format csv", "1.5707963267948966").out,
            "x,y\n-2.025,-0.975\n-2.025,-0.925\n");
}

TEST_F(RosMap, ExactlyTheRadiusIsTooClose) {
  const std::string middle = "--from -1.825,-0.875 --to -1.825,-0.875";
  EXPECT_EQ(in_metres("route", middle + " --radius 0.149").status, 0);
  EXPECT_TRUE(says(in_metres("route", middle + " --radius 0.15"), 2, "(cell 3,2) is within the radius"));
}

TEST_F(RosMap, UnknownSpaceBlocksUnlessFreed) {
  const std::string ends = "--from -1.99,-0.99 --to -1.66,-0.76";
  EXPECT_TRUE(says(in_metres("route", ends), 2, "(cell 6,0) is in a wall or in unknown space"));
  EXPECT_TRUE(says(in_metres("route", ends + " --nearest"), 0, "nearest cell"));
  EXPECT_EQ(in_metres("route", ends + " --unknown free").status, 0);
  EXPECT_TRUE(says(in_metres("field", "--from 5,5"), 2, "off the map"));
}

TEST_F(RosMap, AFieldAndItsLimitAreInMetres) {
  EXPECT_TRUE(
      in_metres("field", "--from -1.99,-0.99 --limit 0.15").out.ends_with("\n0 0.05 0.1 0.15 -1 -1 -1\n"));
}

}  // namespace
}  // namespace gridwalk::test
