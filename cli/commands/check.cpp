// The calls follow testlib.h and the Kattis problem package format, which DOMjudge uses too.

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "classroom/problem.hpp"
#include "classroom/validate.hpp"
#include "commands/command.hpp"
#include "core/message.hpp"
#include "flags/exercise_flags.hpp"
#include "output/console.hpp"
#include "output/descriptor.hpp"
#include "output/output.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;
using detail::Verdict;

enum class Protocol { testlib, kattis };

/// One way for a check to end: how its message opens, and its exit status under each protocol.
struct Ending {
  std::string_view words;
  int testlib;
  int kattis;
};

constexpr Ending accepted{"ok", 0, 42};
constexpr Ending wrong_answer{"wrong answer", 1, 43};
constexpr Ending wrong_format{"wrong output format", 2, 43};
constexpr Ending invalid_input{"FAIL", 3, 43};
constexpr Ending judge_fault{"FAIL", 3, 3};

/// Reads a piece at a time and takes any bytes, where `load` holds a whole file and refuses a binary one.
detail::Submission open_submission(const std::string& path, bool strict) {
  const std::string name = path == "-" ? "<stdin>" : path;
  const auto fail = [name] { throw Error({name}, concat("cannot read it: ", std::strerror(errno), '.')); };
  const auto file =
      std::make_shared<Descriptor>(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY));
  if (file->number() < 0) fail();
  if (isatty(file->number()) != 0)
    tell("waiting for the output to check. Type or paste it and press Ctrl-D.");
  protect(path);
  auto source = [file, fail, piece = std::string(std::size_t{64} << 10, '\0')]() mutable {
    ssize_t got = 0;
    while ((got = read(file->number(), piece.data(), piece.size())) < 0) {
      if (errno != EINTR) fail();
    }
    return std::string_view(piece.data(), got);
  };
  return {name, std::move(source), strict};
}

/// What the positional arguments mean under the protocol in use.
struct Files {
  std::string input;
  std::string output;
  std::string answer;
  std::string report;
};

class Check final : public Command {
 public:
  void declare(Flags& flags) override {
    declare_exercise(flags, exercise_);
    flags
        .add("FILES", "",
             "INPUT OUTPUT [ANSWER [REPORT]], with status 0 accepted, 1 wrong answer, 2 wrong format, 3 a "
             "fault in the "
             "input, the answer or the call. Under kattis, INPUT ANSWER FEEDBACK_DIR with the output on "
             "standard input, "
             "and status 42 accepted or 43 not.",
             [this](const std::string& word) { words_.push_back(word); })
        .repeatable();
    flags.choice("--protocol",
                 "How it is called and how it exits. The default is testlib; DOMjudge uses kattis.",
                 protocol_, {{"testlib", Protocol::testlib}, {"kattis", Protocol::kattis}});
    flags.toggle("--strict", "Do not forgive CRLF and trailing blanks.", strict_);
    flags.toggle("--input-only",
                 "Validate INPUT, or standard input, against the exercise's exact format and constraints: "
                 "status 0 or 3, "
                 "and under kattis 42 or 43.",
                 input_only_);
    for (const std::string name : {"testset", "group"}) {
      flags.add("--" + name, "NAME", "As testlib judges pass it. It is named in the verdict.",
                [this, name](const std::string& word) { labels_ += concat(" (", name, ' ', word, ')'); });
    }
  }

  int run() override {
    if (input_only_) return validate();
    files_ = protocol_ == Protocol::kattis ? kattis_files() : testlib_files();
    for (const std::string& path : {files_.input, files_.output, files_.answer}) protect(path);
    Verdict verdict;
    try {
      verdict = check();
    } catch (const Error& error) {
      return conclude(judge_fault, error.what());
    }
    const Ending ending = verdict.kind == Verdict::Kind::accepted       ? accepted
                          : verdict.kind == Verdict::Kind::wrong_answer ? wrong_answer
                                                                        : wrong_format;
    return conclude(ending, Error(verdict.place, verdict.reason).what());
  }

 private:
  [[nodiscard]] int validate() const {
    if (words_.size() > 1) throw Error("--input-only takes one file, or standard input.");
    try {
      const detail::Size size = detail::validate(exercise_, load(words_.empty() ? "" : words_[0])).size();
      return conclude(accepted, concat("a valid input of ", size.width, 'x', size.height, '.'));
    } catch (const Error& error) {
      return conclude(invalid_input, error.what());
    }
  }

  [[nodiscard]] Files testlib_files() {
    if (words_.size() < 2 || words_.size() > 4)
      throw Error("give INPUT OUTPUT [ANSWER]. See gridwalk check --help.");
    if (std::count(words_.begin(), words_.end(), "-") > 1)
      throw Error("only one of the files can be standard input.");
    words_.resize(4);
    return {.input = words_[0], .output = words_[1], .answer = words_[2], .report = words_[3]};
  }

  /// After its three arguments, a judge may pass on the flags of the format's default validator.
  [[nodiscard]] Files kattis_files() {
    if (words_.size() < 3 || words_[0] == "-" || words_[1] == "-") {
      throw Error(
          "give INPUT ANSWER FEEDBACK_DIR, with the output on standard input. See gridwalk check --help.");
    }
    for (std::size_t i = 3; i < words_.size(); ++i) {
      if (words_[i] == "space_change_sensitive") {
        strict_ = true;
      } else if (words_[i] != "case_sensitive") {
        throw Error(
            concat("the validator flag ", detail::quote(words_[i]), " means nothing here. Remove it."));
      }
    }
    std::error_code fault;
    if (!std::filesystem::is_directory(words_[2], fault))
      throw Error({words_[2]}, "FEEDBACK_DIR is not a folder.");
    return {words_[0], "-", words_[1], std::filesystem::path(words_[2]) / "judgemessage.txt"};
  }

  [[nodiscard]] Verdict check() const {
    const auto problem = detail::read_problem(exercise_, load(files_.input));
    if (!files_.answer.empty()) check_answer(*problem);
    // As in testlib, a program that wrote no file is at fault, not the judge.
    if (files_.output != "-" && access(files_.output.c_str(), F_OK) != 0 && errno == ENOENT) {
      return {Verdict::Kind::wrong_format, {files_.output}, "there is no such output file."};
    }
    return problem->check(open_submission(files_.output, strict_));
  }

  void check_answer(const detail::Problem& problem) const {
    detail::Submission answer = open_submission(files_.answer, false);
    // A Kattis package must have an answer file for each case, even if it has nothing to put in it.
    if (protocol_ == Protocol::kattis && answer.at_end()) return;
    const Verdict verdict = problem.check(std::move(answer));
    if (verdict.kind != Verdict::Kind::accepted)
      throw Error(verdict.place, "the answer file is wrong: " + verdict.reason);
  }

  [[nodiscard]] int conclude(Ending ending, std::string_view reason) const {
    const std::string message = detail::printable(concat(ending.words, ": ", reason, labels_)) + '\n';
    std::fputs(message.c_str(), stderr);
    if (!files_.report.empty()) {
      Output report(files_.report);
      report.write(message);
      report.finish();
    }
    return protocol_ == Protocol::kattis ? ending.kattis : ending.testlib;
  }

  detail::Exercise exercise_ = detail::Exercise::maze;
  std::vector<std::string> words_;
  Protocol protocol_ = Protocol::testlib;
  bool strict_ = false;
  bool input_only_ = false;
  std::string labels_;
  Files files_;
};

const Registration registration{{
    .name = "check",
    .summary = "Check an output for an exercise, accepting any correct one, or validate an input.",
    .examples = "gridwalk check maze 01.in mine.out\n"
                "gridwalk check maze --protocol kattis 01.in 01.ans feedback/ < mine.out\n"
                "gridwalk check trail --input-only 01.in",
    .make = make_command<Check>,
    .failure = judge_fault.testlib,
}};

}  // namespace
}  // namespace gridwalk::cli
