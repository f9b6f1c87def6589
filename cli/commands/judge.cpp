#include "jobs/classroom/judge.hpp"

#include "commands/command.hpp"
#include "flags/exercise_flags.hpp"
#include "judge/process.hpp"
#include "judge/toolchain.hpp"
#include "output/console.hpp"
#include "output/output.hpp"

namespace gridwalk::cli {
namespace {

class JudgeCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    declare_exercise(flags, request_.exercise);
    flags
        .add("PROGRAM", "",
             "After --, the program and its arguments. It runs with your own rights: this is not a sandbox.",
             [this](const std::string& word) { launch_.command.push_back(word); })
        .repeatable()
        .required();
    declare_judging(flags, request_);
    flags.text("--save", "FILE", "Write the shrunken failing input to FILE.", save_path_);
  }

  int run() override {
    for (const std::string& word : launch_.command) protect(word);
    Console console;
    const auto program = [this](std::string_view input, const jobs::RunLimits& limits) {
      try {
        return run_process(launch_, input, limits);
      } catch (const CannotStart& error) {
        throw Error(error.place(), error.cause() + advice_on_starting(launch_.command[0], error.code,
                                                                      name_of(request_.exercise)));
      }
    };
    const jobs::JudgeReport report = jobs::judge(request_, program, console);
    const int status = report.failing_input.empty() ? answered : no_answer;
    try {
      write({}, report.text);
    } catch (const ClosedPipe&) {
      // The exit status is the verdict, even when nobody reads the report to its end.
      if (save_path_.empty()) return status;
    }
    if (status == answered || save_path_.empty()) return status;
    write(save_path_, report.failing_input);
    tell(jobs::concat("saved the input as ", save_path_, '.'));
    return status;
  }

 private:
  static void write(const std::string& path, std::string_view text) {
    Output output(path);
    output.write(text);
    output.finish();
  }

  jobs::JudgeRequest request_;
  Launch launch_;
  std::string save_path_;
};

const Registration judge_registration{{
    .name = "judge",
    .summary = "Test a program on an exercise, and show the smallest input found that it gets wrong.",
    .examples = "gridwalk judge maze -- ./my_maze\n"
                "gridwalk judge trail --save failing.in -- python3 trail.py\n"
                "gridwalk judge forecast --exact --time-limit 5 -- java Forecast",
    .make = make_command<JudgeCommand>,
}};

}  // namespace
}  // namespace gridwalk::cli
