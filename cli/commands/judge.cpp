#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>
#include <utility>

#include "classroom/comparison.hpp"
#include "classroom/problem.hpp"
#include "classroom/shrink.hpp"
#include "classroom/suite.hpp"
#include "commands/command.hpp"
#include "core/message.hpp"
#include "flags/exercise_flags.hpp"
#include "judge/process.hpp"
#include "output/console.hpp"
#include "output/output.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;

constexpr int rejected = 1;

/// How a program did on one input.
struct Trial {
  std::string input;
  std::string answer;
  Run run;
  /// Empty for a pass. Shrinking keeps to one kind of failure, so that it does not slip to another bug.
  std::string failure = {};
  std::string reason = {};
  Place place = {};
};

std::string locate(const Place& place) {
  if (place.line == 0) return "";
  return concat(" at line ", place.line, place.column == 0 ? "" : concat(", column ", place.column));
}

std::string describe(const Trial& trial) {
  std::string text = concat(trial.failure, locate(trial.place), ": ", trial.reason, "\n\nInput:\n",
                            detail::excerpt(trial.input), '\n',
                            detail::side_by_side(trial.run.output, trial.answer, trial.place));
  if (!trial.run.errors.empty()) text += "\nIts standard error ends:\n" + detail::excerpt(trial.run.errors);
  return text;
}

/// The exit status is the verdict, even when nobody reads the report to its end.
int report(const std::string& text, int status) {
  try {
    Output output;
    output.write(text);
    output.finish();
  } catch (const ClosedPipe&) {
    return status;
  }
  return status;
}

class Judge final : public Command {
 public:
  void declare(Flags& flags) override {
    declare_exercise(flags, exercise_);
    flags
        .add("PROGRAM", "",
             "After --, the program and its arguments. It runs with your own rights: this is not a sandbox.",
             [this](const std::string& word) { command_.push_back(word); })
        .repeatable()
        .required();
    declare_size(flags,
                 "The size of the largest generated case. The default is that of the largest worked example.",
                 size_);
    declare_cases(flags,
                  "How many random cases follow the worked examples and corner cases. The default is 30.",
                  cases_);
    declare_seed(flags, seed_);
    flags.add("--time-limit", "SECONDS",
              "The time for each case, by the clock on the wall. The default is 2.",
              [this](const std::string& word) { seconds_ = parse_number(word, 0.01, 86400); });
    flags.toggle("--strict", "Do not forgive CRLF and trailing blanks.", strict_);
    flags.text("--save", "FILE", "Write the shrunken failing input to FILE.", save_path_);
  }

  int run() override {
    const detail::Size size = size_.value_or(detail::example_size(exercise_));
    const std::vector<detail::Case> examples = detail::worked_examples(exercise_);
    const detail::Suite suite(exercise_, {.size = size, .seed = seed_}, cases_.value_or(30));
    warn_if_oversize(exercise_, size);
    for (const std::string& word : command_) protect(word);

    const std::size_t total = examples.size() + suite.size();
    double slowest = 0;
    Progress progress("judging");
    for (std::size_t i = 0; i < total; ++i) {
      progress.update(static_cast<double>(i) / static_cast<double>(total));
      const detail::Case test = i < examples.size() ? examples[i] : suite[i - examples.size()];
      Trial trial = try_input(test.input);
      if (!trial.failure.empty()) {
        return reject(concat("Failed case ", i + 1, " of ", total, " (", test.name, ")"), std::move(trial));
      }
      slowest = std::max(slowest, trial.run.seconds);
    }
    return report(concat("Passed all ", total, " cases: ", examples.size(), " worked examples and ",
                         suite.size(), " generated.\nThe slowest took ", std::ceil(slowest * 1000), " ms.\n"),
                  answered);
  }

 private:
  [[nodiscard]] Trial try_input(const std::string& input) const {
    const auto problem = detail::read_problem(exercise_, {"input", input});
    Trial trial{.input = input, .answer = problem->answer()};
    const std::size_t most = 2 * trial.answer.size() + (std::size_t{1} << 20);
    trial.run = run_process(command_, input, {.seconds = seconds_, .output_bytes = most});
    const auto fail = [&](const char* failure, std::string reason) {
      trial.failure = failure;
      trial.reason = std::move(reason);
    };
    const Run& run = trial.run;
    if (run.end == Run::End::out_of_time) {
      fail("Time limit", concat("it was still running after ", seconds_, " s."));
    } else if (run.end == Run::End::too_much_output) {
      fail("Output limit", concat("it was stopped after ", most >> 20, " MiB of output, where ",
                                  trial.answer.size(), " bytes do."));
    } else if (run.end == Run::End::signalled) {
      fail("Crash", concat("it was ended by signal ", run.code, " (", strsignal(run.code), ")."));
    } else if (run.code != 0) {
      fail("Crash", concat("it exited with status ", run.code, ", not 0."));
    } else if (const auto verdict = problem->check({"", detail::source_of(run.output), strict_});
               verdict.kind != detail::Verdict::Kind::accepted) {
      fail(verdict.kind == detail::Verdict::Kind::wrong_answer ? "Wrong answer" : "Wrong format",
           verdict.reason);
      trial.place = verdict.place;
    }
    return trial;
  }

  /// Shrinks for five time limits, or ten seconds if that is longer.
  [[nodiscard]] Trial shrunk(Trial smallest) const {
    Progress progress("shrinking");
    const auto start = std::chrono::steady_clock::now();
    const auto has_time = [&] {
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
      const double share = spent.count() / std::max(5 * seconds_, 10.0);
      progress.update(share);
      return share < 1;
    };
    const auto fails = [&](const std::string& input) {
      Trial trial = try_input(input);
      if (trial.failure != smallest.failure) return false;
      smallest = std::move(trial);
      return true;
    };
    detail::shrink(exercise_, std::string(smallest.input), fails, has_time);
    return smallest;
  }

  [[nodiscard]] int reject(const std::string& heading, Trial first) const {
    const std::string original = first.input;
    const Trial trial = shrunk(std::move(first));
    const int status = report(
        concat(heading, trial.input == original ? "" : ", shrunk to the input below", ".\n", describe(trial)),
        rejected);
    if (save_path_.empty()) return status;
    Output file(save_path_);
    file.write(trial.input);
    file.finish();
    tell(concat("saved the input as ", save_path_, '.'));
    return status;
  }

  detail::Exercise exercise_ = detail::Exercise::maze;
  std::vector<std::string> command_;
  std::optional<detail::Size> size_;
  std::optional<int> cases_;
  std::uint64_t seed_ = 1;
  double seconds_ = 2;
  bool strict_ = false;
  std::string save_path_;
};

const Registration registration{{
    .name = "judge",
    .summary = "Test a program on an exercise, and show the smallest input found that it gets wrong.",
    .examples = "gridwalk judge maze -- ./my_maze\n"
                "gridwalk judge trail --save failing.in -- python3 trail.py\n"
                "gridwalk judge forecast --size 100x100 --time-limit 5 -- java Forecast",
    .make = make_command<Judge>,
}};

}  // namespace
}  // namespace gridwalk::cli
