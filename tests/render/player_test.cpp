#include <gtest/gtest.h>

#include <csignal>

#include "session.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

namespace gridwalk::test {
namespace {

constexpr std::string_view restored = "\x1b[?25h\x1b[?1049l";

int occurrences(const std::string& text, std::string_view part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

class Player : public testing::Test {
 protected:
  const Scratch scratch;
  const std::string maze = scratch.write("maze",
                                         "5\n"
                                         "#######\n"
                                         "#^  # #\n"
                                         "### # #\n"
                                         "#    _#\n"
                                         "#######\n");
  /// So slow that only keys move it on.
  const std::string slow = "gridwalk maze " + maze + " --play --fps 0.01";
};

TEST_F(Player, PlaysToTheEndAndLeavesTheLastFrame) {
  Session session("NO_COLOR=1 gridwalk maze " + maze + " --play --fps 1000");
  EXPECT_EQ(session.finish(), 0);
  EXPECT_EQ(session.screen(),
            "#######\n"
            "#Soo# #\n"
            "###o# #\n"
            "#  oo@#\n"
            "#######\n"
            "step 6 of 6\n");
  EXPECT_EQ(occurrences(session.bytes(), restored), 1);
  EXPECT_EQ(occurrences(session.bytes(), "\x1b[2J"), 1) << "wiping the screen for each frame would flicker";
  EXPECT_EQ(occurrences(session.bytes(), "8;5;"), 0) << "NO_COLOR";
  EXPECT_TRUE(session.is_cooked());
}

TEST_F(Player, PlaysEveryCommandInColour) {
  const std::string clouds = scratch.write("clouds", "#.####\n#...<#\n####.#\n");
  for (const std::string& command :
       {"forecast " + source_path("examples/forecast/02.in"), "trail " + source_path("examples/trail/02.in"),
        "maze --show-search " + maze, "dodge --wrap " + clouds, "route --from 1,1 --to 5,1 " + maze,
        "field --from 1,1 " + maze, "maze --solver backtracking " + maze}) {
    Session session("gridwalk " + command + " --play --fps 1000");
    EXPECT_EQ(session.finish(), 0) << session.screen();
    EXPECT_GT(occurrences(session.bytes(), "\x1b[48;5;"), 0) << command;
  }
}

TEST_F(Player, PausesStepsAndQuits) {
  Session session("NO_COLOR=1 " + slow);
  ASSERT_TRUE(session.shows("step 0 of 6"));
  EXPECT_FALSE(session.is_cooked());
  session.type(" ");
  ASSERT_TRUE(session.shows("step 0 of 6 (paused)"));
  session.type("\x1b[C\x1bOCn");
  ASSERT_TRUE(session.shows("step 3 of 6"));
  session.type("\x1b[1;5A\x1b[D");
  ASSERT_TRUE(session.shows("#So@# #\n### # #"));
  session.type("q");
  EXPECT_EQ(session.finish(), 0);
  EXPECT_TRUE(session.bytes().ends_with(restored));
  EXPECT_TRUE(session.is_cooked());
}

TEST_F(Player, SpeedsUpAndPlaysOnAfterAPause) {
  Session session(slow);
  ASSERT_TRUE(session.shows("step 0"));
  session.type(" " + std::string(20, '+') + " ");
  EXPECT_EQ(session.finish(), 0);
  EXPECT_TRUE(session.shows("step 6 of 6"));
}

TEST_F(Player, ReadsKeysWhenTheMapCameOnStandardInput) {
  Session session("cat " + maze + " | gridwalk maze --play --fps 0.01");
  ASSERT_TRUE(session.shows("step 0"));
  session.type("n");
  ASSERT_TRUE(session.shows("step 1"));
  session.type("q");
  EXPECT_EQ(session.finish(), 0);
}

TEST_F(Player, RestoresTheTerminalWhenASignalEndsIt) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    Session session("exec " + slow);
    ASSERT_TRUE(session.shows("step 0"));
    if (signal == SIGINT) {
      session.type("\x03");
    } else {
      session.signal(signal);
    }
    EXPECT_EQ(session.finish(), 128 + signal);
    EXPECT_TRUE(session.bytes().ends_with(restored)) << signal;
    EXPECT_TRUE(session.is_cooked()) << signal;
  }
}

TEST_F(Player, LendsTheTerminalBackWhileSuspended) {
  Session session("set -m; " + slow + "; echo suspended; read -r; bg; wait; echo still stopped; read -r; fg");
  ASSERT_TRUE(session.shows("step 0"));
  session.type("n");
  ASSERT_TRUE(session.shows("step 1"));
  session.type("\x1a");
  for (const char* note : {"suspended\n", "still stopped\n"}) {
    ASSERT_TRUE(session.shows(note));
    EXPECT_EQ(occurrences(session.bytes(), "\x1b[?1049h"), 1);
    EXPECT_EQ(occurrences(session.bytes(), restored), 1);
    EXPECT_TRUE(session.is_cooked());
    session.type("\n");
  }
  ASSERT_TRUE(session.shows("step 1 of 6"));
  EXPECT_FALSE(session.is_cooked());
  session.type("q");
  EXPECT_EQ(session.finish(), 0);
  EXPECT_EQ(occurrences(session.bytes(), restored), 2);
}

TEST_F(Player, FollowsALargeMapThroughResizesAndZoomsOut) {
  const std::string wall(102, '#');
  const std::string corridor =
      scratch.write("long", "3\n" + wall + "\n#^" + std::string(98, ' ') + "_#\n" + wall + "\n");
  Session session("NO_COLOR=1 gridwalk maze " + corridor + " --play --fps 0.01", 30, 10);
  ASSERT_TRUE(session.shows("step 0"));
  session.type(std::string(60, 'n'));
  ASSERT_TRUE(session.shows("\n" + std::string(19, 'o') + "@\n"));
  session.resize(1, 1);
  session.resize(120, 10);
  ASSERT_TRUE(session.shows(wall + "\n#S" + std::string(59, 'o') + "@"));
  session.resize(51, 10);
  session.type("z");
  ASSERT_TRUE(session.shows("S" + std::string(29, 'o') + "@"));
}

TEST_F(Player, RefusesWhereItCannotAnimate) {
  const Outcome piped = run({"maze", maze, "--play"});
  EXPECT_EQ(piped.status, 2);
  EXPECT_EQ(piped.out, "");
  EXPECT_EQ(occurrences(piped.err, "--play needs a terminal"), 1);
  Session dumb("TERM=dumb " + slow);
  EXPECT_EQ(dumb.finish(), 2);
  EXPECT_EQ(occurrences(dumb.bytes(), "\x1b"), 0);
}

TEST_F(Player, APictureNeverGoesToTheTerminal) {
  for (const char* flags :
       {"--format png", "--format gif", "--format png -o /dev/stdout", "--format gif -o /dev/tty"}) {
    Session session("gridwalk maze " + maze + " " + flags);
    EXPECT_EQ(session.finish(), 2) << flags;
    EXPECT_TRUE(session.shows("a picture cannot go to a terminal")) << flags;
  }
}

}  // namespace
}  // namespace gridwalk::test
