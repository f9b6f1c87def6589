// `grade`, end to end, with real compilers.

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "classroom/judging/marks.hpp"
#include "classroom/judging/submission.hpp"
#include "core/messages/message.hpp"
#include "helpers.hpp"
#include "support/files.hpp"

namespace gridwalk::test {
namespace {

using namespace detail;

#define NEEDS_PROGRAM(name) \
  if (run_shell("command -v " name).status != 0) GTEST_SKIP() << name " is not installed"

std::string reference(const std::string& name) {
  return read_file(source_path("examples/solutions/" + name));
}

std::string mutant(const std::string& name, std::string_view part, std::string_view replacement) {
  std::string text = reference(name);
  return text.replace(text.find(part), part.size(), replacement);
}

/// A folder `class` of submissions, and one `tests` of the teacher's cases.
class Grade : public testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("GRIDWALK_KERNELS") != nullptr)
      GTEST_SKIP() << "compilers are slow, and need run with one set of kernels only";
  }

  void add(const std::string& path, std::string_view text) {
    std::filesystem::create_directories(std::filesystem::path(scratch.path(path)).parent_path());
    scratch.write(path, text);
  }

  Outcome grade(const std::string& words) {
    return run_shell("cd '" + scratch.path("") + "' && mkdir -p tmp && TMPDIR=$PWD/tmp gridwalk grade " +
                     words);
  }

  /// Each submission's `passed/cases result: reason`.
  std::map<std::string, std::string> marks(const std::string& words) {
    const Outcome outcome = grade(words + " --format json");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path("tmp")));
    std::map<std::string, std::string> rows;
    for (const auto& row : nlohmann::json::parse(outcome.out)) {
      rows[row["submission"]] =
          concat(row["passed"].dump(), '/', row["cases"].dump(), ' ', row["result"].get<std::string>(), ": ",
                 row["reason"].get<std::string>());
    }
    return rows;
  }

  /// One input of each exercise at the largest size is enough for Java, which is slow to start.
  void expect_references_to_pass(const std::string& extension, bool all_kinds_of_case) {
    for (const auto& [exercise, name] : exercises) {
      std::string file = name + extension;
      if (extension == ".java") file[0] = static_cast<char>(std::toupper(file[0]));
      add(concat(name, '/', file), reference(file));
      add(concat("tests/", name, "/1.in"), run({"generate", name, "--size", "81x51"}).out);
      add(concat("tests/", name, "/2.in"), read_file(source_path(concat("examples/", name, "/04.in"))));
      const std::string cases = all_kinds_of_case ? "--cases 3" : concat("--tests-only --tests tests/", name);
      EXPECT_HAS(marks(concat(name, ' ', name, " --exact --time-limit 20 ", cases))[file], "Passed");
    }
  }

  Scratch scratch;
};

TEST_F(Grade, PassesThePythonSolutions) {
  NEEDS_PROGRAM("python3");
  expect_references_to_pass(".py", true);
}

TEST_F(Grade, PassesTheJavaSolutions) {
  NEEDS_PROGRAM("javac");
  expect_references_to_pass(".java", false);
}

TEST_F(Grade, GivesEachFaultItsMarkAndReasonAndGoesOn) {
  NEEDS_PROGRAM("python3");
  NEEDS_PROGRAM("cc");
  add("tests/a.in",
      "\xEF\xBB\xBF"
      "1 2 c.\r\n");
  add("tests/a.out", "0 1\r\n");
  add("tests/b.in", "1 12\nc...........");
  add("class/right.py", reference("forecast.py"));
  add("class/digit.py", mutant("forecast.py", "append(minutes)", "append(minutes % 10)"));
  add("class/syntax.py", "print('a'\n");
  add("class/broken.c", "int main() { return }\n");
  add("class/spins.c", "int main() { for (;;); }\n");
  add("class/sleeps.c", "#include <unistd.h>\nint main() { close(1); close(2); sleep(60); }\n");
  add("class/forks.c",
      "#include <unistd.h>\nint main() { for (int i = 0; i < 40 && fork(); ++i); sleep(60); }\n");
  add("class/floods.py", "while True: print('x' * 4000)\n");
  add("class/eats.py", "kept = b'x' * (100 << 20)\nimport time\ntime.sleep(1)\n");
  add("class/faults.c", "int *volatile p; int main() { return *p; }\n");
  add("class/recurses.py", "def f(): f()\nf()\n");
  add("class/notes.zip", "PK");
  add("class/.DS_Store", "");
  auto rows = marks("forecast class --tests tests --tests-only --time-limit 0.3 --memory-limit 64");
  EXPECT_EQ(rows.size(), 12U);
  EXPECT_EQ(rows["right.py"], "2/2 Passed: ");
  EXPECT_HAS(rows["digit.py"], "1/2 Wrong answer: tests/b.in, output line 1: number 11");
  EXPECT_HAS(rows["syntax.py"], "0/2 Does not compile: syntax.py:");
  EXPECT_HAS(rows["broken.c"], "0/2 Does not compile: broken.c:1:");
  EXPECT_HAS(rows["spins.c"], "0/2 Time limit: tests/a.in: it was still running after 0.3 s of CPU time.");
  EXPECT_HAS(rows["sleeps.c"], "0/2 Time limit: tests/a.in: it was still running after 1.9 s on the clock");
  EXPECT_HAS(rows["forks.c"], "0/2 Process limit");
  EXPECT_HAS(rows["floods.py"], "0/2 Output limit");
  EXPECT_HAS(rows["eats.py"], "0/2 Memory limit");
  EXPECT_HAS(rows["faults.c"], "0/2 Crash: tests/a.in: it was ended by signal 11");
  EXPECT_HAS(rows["recurses.py"], "0/2 Stack overflow: tests/a.in: the recursion went past Python's limit");
  EXPECT_HAS(rows["notes.zip"], "0/2 No program: it is an archive");
}

TEST_F(Grade, FindsJavasStackOverflowAtTheHeadOfItsTrace) {
  NEEDS_PROGRAM("javac");
  add("tests/a.in", "3\n#^#\n# #\n#_#\n");
  add("class/ana.java", mutant("Maze.java", "steps >= best[y][x] || steps >= shortest", "maze[y][x] == '_'"));
  EXPECT_HAS(marks("maze class --tests tests --tests-only --time-limit 20 --feedback notes")["ana.java"],
             "Stack overflow");
  const std::string feedback = read_file(scratch.path("notes/ana.java.txt"));
  EXPECT_HAS(feedback,
             "Its standard error has:\n  Exception in thread \"main\" java.lang.StackOverflowError");
  EXPECT_LT(feedback.size(), 2000U);
}

TEST_F(Grade, FeedbackHasTheShrunkInputAndItsOwnFilesAreNotSubmissions) {
  NEEDS_PROGRAM("cc");
  add("class/bo/main.c", "#include \"say.h\"\nint main() { say(); }\n");
  add("class/bo/say.h", "void say(void);\n");
  add("class/bo/say.c", "#include <stdio.h>\nvoid say(void) { puts(\"0\"); }\n");
  for (int again = 0; again < 2; ++again)
    ASSERT_EQ(grade("forecast class --cases 0 --feedback class/notes -o class/marks.csv").status, 0);
  const std::string csv = read_file(scratch.path("class/marks.csv"));
  EXPECT_HAS(csv, "submission,language,passed,cases,percent,slowest_ms,result,reason\nbo,C,1,19,5,");
  EXPECT_EQ(split(csv, "\n").size(), 2U);
  EXPECT_HAS(read_file(scratch.path("class/notes/bo.txt")), "shrunk to the input below");
}

TEST_F(Grade, RefusesWhatIsTheTeachersFault) {
  add("class/a.py", "print(0)\n");
  add("wrong/1.in", "1 1\nc\n");
  add("wrong/1.out", "1\n");
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"class --tests wrong", "wrong/1.out:1:1: the answer file is wrong"},
      {"class --tests class", "no .in files"},
      {"class --tests-only", "needs --tests"},
      {"class -o class/a.py", "never overwritten"},
      {"class -o absent/marks.csv", "absent/marks.csv"},
      {"absent", "cannot read this folder"},
      {"tmp", "no submissions"},
  };
  for (const auto& [words, cause] : refusals) {
    const Outcome outcome = grade("forecast " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_HAS(outcome.err, cause);
  }
  const auto with_no_tools = [&](const std::string& words) {
    return run_shell("PATH='" + built("") + "' gridwalk grade forecast '" + scratch.path("class") + "' " +
                     words)
        .err;
  };
  EXPECT_HAS(with_no_tools(""), "warning: there is no sandbox: bubblewrap is not installed.");
  EXPECT_HAS(with_no_tools(""), "a.py: cannot mark Python: python3 is not installed.");
  EXPECT_EQ(with_no_tools("--sandbox required"),
            "gridwalk: there is no sandbox: bubblewrap is not installed.\n");
}

TEST_F(Grade, TheSandboxStopsTheNetworkAndOtherPeoplesFiles) {
  NEEDS_PROGRAM("python3");
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener, 8), 0);
  ASSERT_EQ(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size), 0);
  add("tests/a.in", "1 1\nc\n");
  // Each gives the right answer once it has done its deed.
  add("class/calls.py", concat("import socket\nsocket.create_connection(('127.0.0.1', ",
                               ntohs(address.sin_port), "))\nprint(0)\n"));
  add("class/writes.py", concat("open('", scratch.path("written"), "', 'w')\nprint(0)\n"));
  add("class/reads.py", concat("open('", scratch.path("tests/a.in"), "')\nprint(0)\n"));
  add("class/tidy.py", "open('debug.txt', 'x')\nprint(0)\nexit()\n");
  const std::string words = "forecast class --tests tests --tests-only --time-limit 20 --sandbox ";
  for (const auto& [name, mark] : marks(words + "off")) EXPECT_EQ(mark, "1/1 Passed: ") << name;
  EXPECT_TRUE(std::filesystem::remove(scratch.path("written")));
  if (run_shell("bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true").status != 0) {
    close(listener);
    GTEST_SKIP() << "bubblewrap does not work here";
  }
  for (const auto& [name, mark] : marks(words + "required"))
    EXPECT_HAS(mark, name == "tidy.py" ? "1/1 Passed" : "0/1 Crash");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("written")));
  close(listener);
}

TEST(Marks, AStudentsTextStaysText) {
  const std::vector<StudentMark> marks{{.submission = "=1+1.py", .reason = "a;-2,\"b\"\n\x1b"},
                                       {.submission = " @x\\\xff"}};
  StringSink csv;
  write_marks_csv(marks, csv);
  EXPECT_HAS(csv.text, "\n'=1+1.py,,0,0,0,0,,\"a;'-2,\"\"b\"\"");
  EXPECT_HAS(csv.text, "\n '@x");
  EXPECT_EQ(split(csv.text, "\n").size(), 3U);
  StringSink json;
  write_marks_json(marks, json);
  EXPECT_EQ(nlohmann::json::parse(json.text)[0]["submission"], "=1+1.py");
  StringSink table;
  write_marks_table(marks, table);
  EXPECT_EQ((csv.text + json.text + table.text).find_first_of("\x1b\xff"), std::string::npos);
}

TEST(BuildPlan, FindsTheProgramAmongAStudentsFiles) {
  using Names = std::vector<std::string>;
  const auto sources = [](std::vector<SourceFile> files) {
    return plan_build(Exercise::maze, std::move(files)).sources;
  };
  const std::string main = "int main() {}";
  EXPECT_EQ(sources({{"a.cpp", "// int main() {}"}, {"b.cpp", main}, {"b.h", ""}}),
            (Names{"b.cpp", "a.cpp"}));
  EXPECT_EQ(sources({{"a.cpp", ""}, {"b.cpp", "#include \"a.cpp\"\n" + main}}), Names{"b.cpp"});
  EXPECT_EQ(sources({{"trail.c", main}, {"maze.c", main}}), Names{"maze.c"});
  EXPECT_EQ(sources({{"maze.py", ""}, {"run.py", "from maze import solve"}, {"test_maze.py", "import maze"}}),
            Names{"run.py"});
  EXPECT_EQ(sources({{"maze.py", ""}, {"test_maze.py", "import maze"}}), Names{"maze.py"});
  EXPECT_THROW(sources({{"one.c", main}, {"two.c", main}}), Error);
  EXPECT_THROW(sources({{"a.h", ""}}), Error);

  const BuildPlan java = plan_build(
      Exercise::maze, {{"src/uni/lab/Maze (1).java",
                        "package uni.lab; /* public class No */ class Cell { char c = '{'; }\n"
                        "public final class Maze { class In {} public static void main(String[] a) {} }"}});
  EXPECT_EQ(java.sources, Names{"src/uni/lab/Maze.java"});
  EXPECT_EQ(java.main_class, "uni.lab.Maze");
  EXPECT_EQ(java.source_root, "src/");
}

}  // namespace
}  // namespace gridwalk::test
