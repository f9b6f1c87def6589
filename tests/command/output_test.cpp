#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/run.hpp"

namespace gridwalk::test {
namespace {

using Names = std::vector<std::string>;

class Output : public testing::Test {
 protected:
  /// Runs `script` in a folder that holds a small maze, `in`, and one with a long answer, `long`.
  Outcome in_folder(const std::string& script) {
    scratch.write("in", "^ _\n");
    scratch.write("long", '^' + std::string(3'000'000, ' ') + "_\n");
    return run_shell("cd " + scratch.path("") + '\n' + script);
  }

  Scratch scratch;
};

TEST_F(Output, TakesItsFormFromTheExtension) {
  EXPECT_EQ(in_folder("gridwalk maze in -o a.CSV; gridwalk maze in -o a.out; cat a.CSV a.out").out,
            "x,y\n0,0\n1,0\n2,0\nooo\n");
  EXPECT_EQ(in_folder("gridwalk maze in -o a.jpg --format text; cat a.jpg").out, "ooo\n");
}

TEST_F(Output, RefusesAPictureThatItCannotWrite) {
  const Outcome outcome = in_folder("gridwalk maze in -o a.jpg");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.err.starts_with("gridwalk: a.jpg: this command cannot write .jpg files."));
  EXPECT_EQ(scratch.names(), (Names{"in", "long"}));
}

TEST_F(Output, NeverOverwritesItsInput) {
  for (const char* script :
       {"gridwalk maze in -o ./in", "gridwalk maze -o in <in", "ln -s in soft; gridwalk maze in -o soft",
        "ln in hard; gridwalk maze hard -o in"}) {
    EXPECT_EQ(in_folder(script).status, 2) << script;
    EXPECT_EQ(read_file(scratch.path("in")), "^ _\n");
  }
}

TEST_F(Output, KeepsTheOldFileWhenAWriteFails) {
  const Outcome outcome = in_folder("echo old >out; ulimit -f 8; gridwalk maze long -o out");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.err, "gridwalk: out: cannot write it: File too large.\n");
  EXPECT_EQ(read_file(scratch.path("out")), "old\n");
  EXPECT_EQ(scratch.names(), (Names{"in", "long", "out"}));
}

TEST_F(Output, LeavesNothingBehindWhenInterrupted) {
  scratch.write("walk", 'H' + std::string(100'000, '.') + "A\n");
  const Outcome outcome = in_folder(
      "gridwalk trail walk -o out & until compgen -G '.gridwalk-*' || ! kill -0 $!; do :; done; kill $!; "
      "wait $!");
  EXPECT_EQ(outcome.status, 128 + 15);
  EXPECT_EQ(scratch.names(), (Names{"in", "long", "walk"}));
}

TEST_F(Output, WritesThroughALinkAndKeepsTheMode) {
  EXPECT_EQ(
      in_folder(
          "touch real; chmod 640 real; ln -s real link; gridwalk maze in -o link; cat real; stat -c %a real")
          .out,
      "ooo\n640\n");
}

TEST_F(Output, AppendsToAStreamThatIsAlreadyOpen) {
  for (const char* script : {"gridwalk maze in -o /dev/stderr 2>>log", "gridwalk maze in -o /dev/fd/7 7>>log",
                             "gridwalk maze in -o /proc/self/fd/1 >>log",
                             "ln -s /dev/stderr link; gridwalk maze in -o link 2>>log"}) {
    EXPECT_EQ(in_folder(std::string("echo old >log\n") + script + "; cat log").out, "old\nooo\n") << script;
  }
  EXPECT_EQ(in_folder("gridwalk maze in -o /dev/fd/7 7>>in; cat in").out, "^ _\n");
}

TEST_F(Output, SaysSoWhenTheInputIsTruncatedDuringTheRun) {
  // The command has loaded the map once it opens the pipe, and reads it once the pipe is closed.
  for (const char* size : {"0", "3000001"}) {
    const Outcome outcome =
        in_folder(std::string("rm -f trips; mkfifo trips; gridwalk route long --queries trips -o out &\n"
                              "exec 3>trips; truncate long -s ") +
                  size + "; echo 0,0,1,0 >&3; exec 3>&-; wait $!");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(outcome.err.starts_with("gridwalk: long: the file was truncated")) << outcome.err;
    EXPECT_EQ(scratch.names(), (Names{"in", "long", "trips"}));
  }
}

TEST_F(Output, ReportsAFullDisk) {
  for (const char* script :
       {"gridwalk maze in >/dev/full", "gridwalk maze long -o /dev/full", "gridwalk --help >/dev/full"}) {
    const Outcome outcome = in_folder(script);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(outcome.err.ends_with("cannot write it: No space left on device.\n")) << outcome.err;
  }
}

TEST_F(Output, EndsQuietlyAtAClosedPipe) {
  const Outcome outcome = in_folder("set -o pipefail; gridwalk maze long | head -c 3");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out + outcome.err, "ooo");
}

TEST_F(Output, WritesOnlyJsonWhenThereIsNoAnswer) {
  const Outcome outcome =
      in_folder("echo '^#_' | gridwalk maze -o out; echo '^#_' | gridwalk maze --format json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "{\"found\": false}\n");
  EXPECT_EQ(scratch.names(), (Names{"in", "long"}));
}

TEST_F(Output, HasColourOnlyOnATerminalThatWantsIt) {
  const auto on_terminal = [&](const std::string& command) {
    return in_folder("TERM=xterm NO_COLOR= script -qec '" + command + "' /dev/null").out;
  };
  EXPECT_NE(on_terminal("gridwalk maze in").find("\x1B["), std::string::npos);
  EXPECT_EQ(on_terminal("NO_COLOR=1 gridwalk maze in"), "ooo\r\n");
  EXPECT_TRUE(on_terminal("gridwalk maze in --format png")
                  .starts_with("gridwalk: a picture cannot go to a terminal."));
}

}  // namespace
}  // namespace gridwalk::test
