#include <gtest/gtest.h>

#include "reading.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

namespace gridwalk::test {
namespace {

constexpr std::string_view art =
    "+--+--+\n"
    "|S |E |\n"
    "+  +  +\n"
    "|     |\n"
    "+--+--+\n";

TEST(MazeCommand, BothSolversGiveMazeCellsForWallArt) {
  for (const char* solver : {"fast", "recursive"}) {
    const Outcome outcome = run({"maze", "--solver", solver, "--format", "csv"}, art);
    EXPECT_EQ(outcome.out, "x,y\n0,0\n0,1\n1,1\n1,0\n");
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(MazeCommand, AdvisesAnApostropheAsAShellTakesIt) {
  EXPECT_HAS(run({"maze"}, "######\n#S'.E#\n#''..#\n######\n").err, R"(--wall '#' --wall ''\''')");
}

TEST(MazeCommand, TakesCharactersAndCellsFromFlags) {
  const Outcome outcome =
      run({"maze", "--wall", "-1", "--start", "7", "--to", "2,0", "--verbose"}, "7 -1 0\n0 0 0\n");
  EXPECT_EQ(outcome.out, "7 -1 o\no o o\n");
  EXPECT_HAS(outcome.err, "gridwalk: wall: '-1'\n");
}

TEST(MazeCommand, TellsNoRouteFromBadInput) {
  const Outcome closed = run({"maze"}, "S#E\n.#.\n");
  EXPECT_EQ(closed.status, 1);
  EXPECT_EQ(closed.out, "");
  EXPECT_EQ(closed.err, "gridwalk: no route from the start at 0,0 to the exit at 2,0.\n");
  EXPECT_EQ(run({"maze"}, "S#.\n.#.\n").status, 2);
}

TEST(MazeCommand, ShowsTheSearchOnlyInAPicture) {
  EXPECT_HAS(run({"maze", "--show-search"}, art).err, "--show-search is for pictures");
  const Outcome plain = run({"maze", "--format", "svg"}, art);
  const Outcome searched = run({"maze", "--format", "svg", "--show-search"}, art);
  EXPECT_EQ(searched.status, 0);
  EXPECT_NE(searched.out, plain.out);
}

TEST(MazeCommand, NeverOverwritesARosMapsPicture) {
  const Scratch scratch;
  const std::string picture = scratch.write("map.png", "P2 2 1 255 255 255\n");
  const std::string yaml = scratch.write("map.yaml",
                                         "image: map.png\n"
                                         "resolution: 1\n"
                                         "origin: [0, 0, 0]\n"
                                         "mode: raw\n");
  EXPECT_EQ(run({"maze", yaml, "--unknown", "free", "--from", "0,0", "--to", "1,0"}).status, 0);
  EXPECT_EQ(run({"maze", yaml, "--unknown", "free", "--from", "0,0", "--to", "1,0", "-o", picture}).status,
            2);
  EXPECT_EQ(read_file(picture), "P2 2 1 255 255 255\n");
}

}  // namespace
}  // namespace gridwalk::test
