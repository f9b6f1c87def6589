#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/run.hpp"

namespace gridwalk::test {
namespace {

using nlohmann::json;

class Batch : public testing::Test {
 protected:
  Outcome route(std::string_view queries, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"route", map_, "--queries", "-"});
    return run(flags, queries);
  }

  static void expect_refusal(const Outcome& outcome, std::string_view words) {
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_NE(outcome.err.find(words), std::string::npos) << outcome.err;
  }

  static constexpr std::string_view trips = "0,0,2,1\n0,0,4,0\n1,1,1,1\n";

  Scratch scratch_;
  std::string map_ = scratch_.write("yard.map",
                                    "type octile\nheight 3\nwidth 5\nmap\n"
                                    "..@@.\n"
                                    "...@.\n"
                                    "@@.@.\n");
};

TEST_F(Batch, GivesALineOfTextForEachQueryEvenWithNoRoute) {
  const Outcome outcome = route(trips);
  EXPECT_EQ(outcome.out,
            "2 steps from 0,0 to 2,1, cost 2.41421356\nno route from 0,0 to 4,0\n0 steps from 1,1 to 1,1\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Batch, WritesCsvThatItCanReadBack) {
  const std::string csv = route(trips, {"--format", "csv"}).out;
  EXPECT_EQ(csv,
            "from_x,from_y,to_x,to_y,found,steps,cost,reached,cells\n"
            "0,0,2,1,true,2,2.414213562373095,true,\"[[0, 0], [1, 1], [2, 1]]\"\n"
            "0,0,4,0,false,,,,\n"
            "1,1,1,1,true,0,0,true,\"[[1, 1]]\"\n");
  EXPECT_EQ(route(csv, {"--format", "csv"}).out, csv);
}

TEST_F(Batch, WritesTheJsonOfSingleRoutesWithTheirEnds) {
  json answers = json::parse(route(trips, {"--format", "json"}).out);
  ASSERT_EQ(answers.size(), 3U);
  EXPECT_EQ(answers[1], json::parse(R"({"from": [0, 0], "to": [4, 0], "found": false})"));
  answers[0].erase("from");
  answers[0].erase("to");
  EXPECT_EQ(answers[0],
            json::parse(run({"route", map_, "--from", "0,0", "--to", "2,1", "--format", "json"}).out));
}

TEST_F(Batch, GivesCostsAlone) {
  const auto costs = [&](const std::string& format) {
    return route("0,0,2,2\n0,0,4,0\n", {"--cost-only", "--moves", "4", "--format", format}).out;
  };
  EXPECT_EQ(costs("text"), "cost 4 from 0,0 to 2,2\nno route from 0,0 to 4,0\n");
  EXPECT_EQ(costs("csv"), "from_x,from_y,to_x,to_y,found,cost\n0,0,2,2,true,4\n0,0,4,0,false,\n");
  EXPECT_EQ(json::parse(costs("json"))[0],
            json::parse(R"({"from": [0, 0], "to": [2, 2], "found": true, "cost": 4})"));
}

TEST_F(Batch, GoesNearABlockedGoalOnlyWhenAsked) {
  EXPECT_EQ(route("2,2,3,1\n", {"--nearest"}).out, "1 step from 2,2 to 2,1, short of the goal\n");
  expect_refusal(route("0,0,1,1\n\n2,2,3,1\n"), "<stdin>:3: the goal 3,1");
}

TEST_F(Batch, KeepsTheOldOutputWhenARowIsBad) {
  const std::string file = scratch_.write("out.csv", "old");
  expect_refusal(route("0,0,1,1\n9,9,1,1\n", {"-o", file}), "<stdin>:2: the start 9,9");
  expect_refusal(route("0,0,1,1\n0,0,one,1\n", {"-o", file}), "<stdin>:2:5: to_x is 'one'");
  EXPECT_EQ(read_file(file), "old");
}

TEST_F(Batch, NeverOverwritesItsQueries) {
  const std::string file = scratch_.write("trips.csv", trips);
  EXPECT_EQ(run({"route", map_, "--queries", file, "-o", file}).status, 2);
  EXPECT_EQ(read_file(file), trips);
}

TEST_F(Batch, SaysWhichMethodItPrepared) {
  const Outcome prepared = route(trips, {"--prepare"});
  EXPECT_EQ(prepared.err, "gridwalk: using hub labels\n");
  EXPECT_EQ(prepared.out, route(trips).out);
  EXPECT_EQ(route(trips, {"--memory", "0"}).err,
            "gridwalk: using unprepared search (an index is over the memory budget)\n");
  EXPECT_EQ(route(trips, {"--work", "0"}).err,
            "gridwalk: using unprepared search (an index is over the work budget)\n");
}

TEST_F(Batch, KeepsInputOrderOnAnyNumberOfThreads) {
  const std::string answers = route(trips).out;
  std::string queries;
  std::string all;
  for (int i = 0; i < 2000; ++i) {
    queries += trips;
    all += answers;
  }
  for (const char* threads : {"0", "1", "5"})
    EXPECT_TRUE(route(queries, {"--threads", threads}).out == all) << threads;
}

TEST_F(Batch, WorksInMetres) {
  scratch_.write("room.pgm", "P2 3 2 255  255 255 255  255 0 255\n");
  map_ = scratch_.write("room.yaml",
                        "image: room.pgm\nresolution: 0.5\norigin: [10, 20, 0]\nnegate: 0\n"
                        "occupied_thresh: 0.65\nfree_thresh: 0.2\n");
  EXPECT_EQ(route("10,1;20,1;11,4;20,2\n", {"--world"}).out,
            "4 steps from 10.25,20.25 to 11.25,20.25, cost 2 m\n");
}

TEST_F(Batch, RefusesFlagsThatWouldDoNothing) {
  expect_refusal(route(trips, {"--format", "svg"}), "--queries gives text, CSV or JSON");
  expect_refusal(route(trips, {"--from", "0,0"}), "--from");
  expect_refusal(route(trips, {"--threads", "-1"}), "--threads");
  expect_refusal(route(trips, {"--memory", "lots"}), "--memory");
  for (const std::string flag : {"--prepare", "--cost-only", "--threads=2"}) {
    expect_refusal(run({"route", map_, "--from", "0,0", "--to", "1,1", flag}), "for --queries");
  }
}

TEST(PreparedScenario, MatchesEveryPublishedLength) {
  NEEDS_SHARED_DATA();
  for (const std::string name : {"AR0011SR", "brc202d", "32room_000", "warehouse-20-40-10-2-2"}) {
    const Outcome outcome = run({"scenario", shared_path("movingai/" + name + ".map.scen"), "--prepare"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(outcome.err, "gridwalk: using hub labels\n");
  }
}

}  // namespace
}  // namespace gridwalk::test
