#include <gtest/gtest.h>

#include "pictures.hpp"
#include "render/scene/palette.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

namespace gridwalk::test {
namespace {

using namespace detail;

struct Case {
  std::string command;
  /// A colour that its picture must have.
  Colour colour;
};

TEST(Pictures, EveryCommandWritesEveryFormat) {
  const Scratch scratch;
  const std::string maze = source_path("examples/maze/06.in");
  const std::string clouds = scratch.write("clouds", "#.####\n#...<#\n####.#\n");
  for (const auto& [command, colour] :
       {Case{"maze " + maze, colours::route}, Case{"maze --show-search " + maze, search_colour(1)},
        Case{"trail " + source_path("examples/trail/02.in"), colours::exit},
        Case{"forecast " + source_path("examples/forecast/02.in"), heat_colour(1)},
        Case{"dodge --wrap " + clouds, colours::cloud},
        Case{"route --from 1,0 --to 4,2 --wall '#' " + clouds, colours::route},
        Case{"field --from 1,0 --wall '#' " + clouds, heat_colour(1)}}) {
    SCOPED_TRACE(command);
    const Outcome outcome = run_shell("for kind in png svg gif; do gridwalk " + command + " --scale 12 -o " +
                                      scratch.path("out") + ".$kind || exit; done");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "");
    EXPECT_GT(decode_png(read_file(scratch.path("out.png"))).count(colour), 0);
    EXPECT_TRUE(is_well_formed_xml(read_file(scratch.path("out.svg"))));
    const std::vector<Picture> frames = decode_gif(read_file(scratch.path("out.gif")));
    EXPECT_NE(frames.front().pixels, frames.back().pixels);
    EXPECT_GT(frames.back().count(colour), 0);
  }
}

TEST(Pictures, APrintedMazeCanBeSolvedFromItsPicture) {
  const Outcome printed =
      run({"generate", "maze", "--size", "21x15", "--seed", "1", "--format", "png", "--scale", "12"});
  const Picture blank = decode_png(printed.out);
  EXPECT_EQ(blank.count(colours::route), 0);
  const Outcome outcome = run({"maze", "--format", "png"}, printed.out);
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Picture solved = decode_png(outcome.out);
  EXPECT_GT(solved.count(colours::route), 0);
  EXPECT_EQ(solved.count(colours::wall), blank.count(colours::wall));
}

TEST(Pictures, DrawsOnTheOriginalAPixelAStep) {
  NEEDS_SHARED_DATA();
  const std::string path = shared_path("pictures/pound_normal.png");
  const Picture original = decode_png(read_file(path));
  const Picture solved = decode_png(run({"maze", path, "--format", "png"}).out);
  ASSERT_EQ(solved.pixels.size(), original.pixels.size());
  EXPECT_EQ(solved.count({0, 0, 0}), original.count({0, 0, 0}));
  EXPECT_EQ(solved.count(colours::paper), original.count(colours::paper) - 309);
}

TEST(Pictures, AnAbsurdScaleLeavesTheOldFile) {
  const Scratch scratch;
  const std::string old = scratch.write("old.png", "old");
  const Outcome outcome = run_shell(memory_cap() + "gridwalk maze --scale 1000 -o " + old + " " +
                                    source_path("examples/maze/10.in"));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_NE(outcome.err.find("Use --scale"), std::string::npos) << outcome.err;
  EXPECT_EQ(read_file(old), "old");
  EXPECT_EQ(scratch.names().size(), 1U);
}

TEST(Pictures, AGifThatRunsOutOfMemoryIsAMessageAndNoFile) {
  if (memory_cap().empty()) GTEST_SKIP() << "a sanitizer cannot start with its memory capped";
  const Scratch scratch;
  const std::string maze = scratch.write("m.in", run({"generate", "maze", "--size", "1001x1001"}).out);
  int refused = 0;
  // From too little to load the program, up to the first cap that is enough.
  for (int kilobytes = 8000; kilobytes < 100'000; kilobytes += 1000) {
    const Outcome outcome = run_shell("ulimit -v " + std::to_string(kilobytes) + "; gridwalk maze " + maze +
                                      " -o " + scratch.path("m.gif"));
    if (outcome.status == 0) break;
    ASSERT_EQ(scratch.names().size(), 1U) << kilobytes;
    if (refused == 0 && outcome.status != 2) continue;
    ASSERT_EQ(outcome.status, 2) << kilobytes << outcome.err;
    ++refused;
  }
  EXPECT_GT(refused, 5);
  EXPECT_EQ(scratch.names().size(), 2U);
}

TEST(Pictures, ShowWhichMarksWereTakenForTheEnds) {
  const Grid floor(60, 20);
  Image backdrop{60, 20};
  backdrop.bytes.assign(60 * 20, 0);
  backdrop.palette = {{255, 0, 0}};
  const Route route = route_through({{10, 10}, {50, 10}});
  const Picture picture = decode_png(png_of({.grid = &floor,
                                             .backdrop = &backdrop,
                                             .corridor = 20,
                                             .route = &route,
                                             .starts = {{10, 10}},
                                             .exits = {{50, 10}}}));
  EXPECT_GT(picture.count(colours::start), 20);
  EXPECT_GT(picture.count(colours::exit), 20);
}

}  // namespace
}  // namespace gridwalk::test
