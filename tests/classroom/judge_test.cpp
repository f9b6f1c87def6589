#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>

#include "classroom/problem.hpp"
#include "classroom/suite.hpp"
#include "classroom/validate.hpp"
#include "helpers.hpp"
#include "support/files.hpp"

namespace gridwalk::test {
namespace {

using namespace detail;

struct Mistake {
  NamedExercise of;
  const char* name;
};

constexpr auto mistakes = std::to_array<Mistake>({
    {exercises[0], "swapped"},
    {exercises[0], "no-reset"},
    {exercises[0], "first-cloud"},
    {exercises[1], "diagonal"},
    {exercises[1], "no-frame-at-home"},
    {exercises[1], "never-north"},
    {exercises[2], "first-route"},
    {exercises[2], "square"},
    {exercises[2], "wraps"},
    {exercises[2], "diagonal"},
    {exercises[2], "no-backtrack"},
    {exercises[2], "small-array"},
});

bool gets_wrong(const Mistake& mistake, const std::string& input) {
  const Outcome outcome = run_program({built("program_mistaken"), mistake.of.name, mistake.name}, input);
  const Verdict verdict =
      read_problem(mistake.of.exercise, {"", input})->check({"", source_of(outcome.out), false});
  return outcome.status != 0 || verdict.kind != Verdict::Kind::accepted;
}

/// The time limit is one that no busy machine reaches.
Outcome judge(const std::string& exercise, const std::vector<std::string>& rest) {
  std::vector<std::string> words{"judge", exercise, "--time-limit", "60"};
  words.insert(words.end(), rest.begin(), rest.end());
  return run(words);
}

std::string solution(const std::string& exercise) { return built("examples/solution_" + exercise); }

/// How many of the processes that a file lists are running.
int count_running(const std::string& path) {
  const std::string numbers = read_file(path);
  EXPECT_FALSE(numbers.empty());
  int running = 0;
  for (const std::string_view number : split(numbers, "\n"))
    running += kill(std::stoi(std::string(number)), 0) == 0 ? 1 : 0;
  return running;
}

TEST(Solutions, GiveTheBytesOfTheWorkedExamples) {
  for (const auto& [exercise, name] : exercises) {
    for (const Case& example : worked_examples(exercise)) {
      const std::string number = example.name.substr(example.name.size() - 2);
      EXPECT_EQ(run_program({solution(name)}, example.input).out,
                read_file(source_path(std::string("examples/") + name + '/' + number + ".out")));
    }
  }
}

TEST(Judge, PassesTheSolutions) {
  for (const auto& [exercise, name] : exercises) {
    const Outcome outcome = judge(name, {"--strict", "--cases", "8", "--", solution(name)});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_HAS(outcome.out, "Passed all");
  }
}

TEST(Judge, PassesAProgramThatBreaksTiesAnotherWay) {
  EXPECT_NE(
      run_program({built("program_mistaken"), "maze", "none"}, worked_examples(Exercise::maze)[1].input).out,
      read_file(source_path("examples/maze/02.out")));
  EXPECT_EQ(judge("maze", {"--cases", "5", "--", built("program_mistaken"), "maze", "none"}).status, 0);
}

TEST(Judge, CatchesEachMistakeAndSavesAFewRowsThatStillShowIt) {
  for (const Mistake& mistake : mistakes) {
    SCOPED_TRACE(mistake.name);
    const Scratch scratch;
    const Outcome outcome =
        judge(mistake.of.name,
              {"--save", scratch.path("in"), "--", built("program_mistaken"), mistake.of.name, mistake.name});
    ASSERT_EQ(outcome.status, 1);
    EXPECT_HAS(outcome.out, "| a right output");
    const std::string input = read_file(scratch.path("in"));
    EXPECT_LE(validate(mistake.of.exercise, {"", input}).height(), 4) << input;
    EXPECT_TRUE(gets_wrong(mistake, input)) << input;
  }
}

TEST(Suite, CatchesEachMistake) {
  for (const Mistake& mistake : mistakes) {
    const Suite suite(mistake.of.exercise, {.size = example_size(mistake.of.exercise)}, 20);
    std::size_t passed = 0;
    while (passed < suite.size() && !gets_wrong(mistake, suite[passed].input)) ++passed;
    EXPECT_LT(passed, suite.size()) << mistake.name;
  }
}

TEST(Judge, SaysHowAProgramMisbehavedAndEndsItsChildren) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"crash", "Crash: it was ended by signal 6"},
      {"crash", "Its standard error ends:\n  last words"},
      {"status", "it exited with status 7"},
      {"flood", "Output limit"},
      {"silent", "the output is empty"},
      {"escapes", "\\x1b[2J\\xff"},
  };
  for (const auto& [fault, report] : faults) {
    const Scratch scratch;
    const Outcome outcome =
        judge("forecast", {"--", built("program_unruly"), fault, scratch.path("processes")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_HAS(outcome.out, report);
    EXPECT_EQ(outcome.out.find('\x1b'), std::string::npos);
    EXPECT_EQ(count_running(scratch.path("processes")), 0) << fault;
  }
}

TEST(Judge, StopsAProgramThatNeverEnds) {
  for (const char* fault : {"hang", "close-and-hang", "flood-errors"}) {
    const Scratch scratch;
    const std::string list = scratch.write("processes", "");
    const Outcome outcome =
        run({"judge", "forecast", "--time-limit", "0.1", "--", built("program_unruly"), fault, list});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_HAS(outcome.out, "Time limit: it was still running after 0.1 s.");
    // On a busy machine it may not get as far as the list.
    EXPECT_EQ(read_file(list).empty() ? 0 : count_running(list), 0) << fault;
  }
}

TEST(Judge, LeavesNothingRunningEvenWhenItIsKilled) {
  const Scratch scratch;
  const std::string list = scratch.write("processes", "");
  run_shell("list='" + list + "'\n" + R"sh(
    gridwalk judge maze --time-limit 60 -- program_unruly hang "$list" &
    while [ "$(wc -l < "$list")" -lt 3 ] && kill -0 $!; do sleep 0.01; done
    kill -KILL $!)sh");
  for (int tries = 0; tries < 2000 && count_running(list) > 0; ++tries) usleep(10'000);
  EXPECT_EQ(count_running(list), 0);
}

TEST(Judge, UsesNoShell) {
  const Outcome outcome = judge("maze", {"--", "echo", "$HOME; *", "--size"});
  EXPECT_HAS(outcome.out, "$HOME; * --size");
}

TEST(Judge, AProgramThatCannotStartIsBadUsage) {
  const Scratch scratch;
  const std::vector<std::pair<std::string, std::string>> programs{
      {scratch.path("absent"), "cannot run it"},
      {scratch.write("maze.py", "print()\n"), "name its interpreter"},
      {"python3 maze.py", "separate words"},
  };
  for (const auto& [program, advice] : programs) {
    const Outcome outcome = judge("maze", {"--", program});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_HAS(outcome.err, advice);
  }
}

TEST(Judge, NeverSavesOverTheProgram) {
  const Scratch scratch;
  const std::string script = scratch.write("maze.sh", "exit 1\n");
  EXPECT_EQ(judge("maze", {"--save", script, "--", "sh", script}).status, 2);
  EXPECT_EQ(read_file(script), "exit 1\n");
}

}  // namespace
}  // namespace gridwalk::test
