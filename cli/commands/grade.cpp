#include "jobs/classroom/grade.hpp"

#include <algorithm>
#include <filesystem>

#include "commands/command.hpp"
#include "flags/exercise_flags.hpp"
#include "judge/class_folder.hpp"
#include "judge/local_host.hpp"
#include "output/console.hpp"
#include "output/destination.hpp"
#include "output/output.hpp"
#include "output/show.hpp"

namespace gridwalk::cli {
namespace {

enum class Sandboxing { automatic, required, off };

class GradeCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    declare_exercise(flags, request_.terms.exercise);
    flags
        .text("FOLDER", "", "Each file or subfolder in it is one submission, in C, C++, Java or Python.",
              folder_)
        .required();
    flags.text("--feedback", "DIR", "Write a file for each student into DIR, with a small input that fails.",
               feedback_);
    flags.text("--tests", "DIR",
               "Add your own cases: each .in file under DIR. An .out or .ans beside it is checked first.",
               tests_);
    flags.toggle("--tests-only", "Run those cases alone.", request_.own_cases_only);
    declare_judging(flags, request_.terms);
    flags.choice(
        "--sandbox",
        "Whether programs run under bubblewrap. The default, auto, uses it where it works, and warns "
        "elsewhere.",
        sandboxing_,
        {{"auto", Sandboxing::automatic}, {"required", Sandboxing::required}, {"off", Sandboxing::off}});
    flags.add("--threads", "N", "How many programs run at once. The default is one for each core.",
              [this](const std::string& word) { cores_ = static_cast<int>(parse_integer(word, 1, 128)); });
    destination_.declare(flags, {Format::text, Format::csv, Format::json});
  }

  int run() override {
    gather();
    LocalHost host(sandboxing_ != Sandboxing::off, cores_.value_or(std::min(usable_cores(), 128)),
                   request_.terms.limits.memory_bytes);
    announce(host.sandbox().why_not());
    Console console;
    const jobs::GradeReport report = jobs::grade(request_, host, console);
    const bool written = !request_.feedback || write_feedback(report.marks);
    const int status = show(destination_, report.answer);
    return written ? status : failed;
  }

 private:
  /// Finds every fault of the call that it can before the long work.
  void gather() {
    (void)destination_.format();
    if (request_.own_cases_only && tests_.empty()) throw Error("--tests-only needs --tests DIR.");
    if (request_.own_cases_only && (request_.terms.size || request_.terms.random_cases))
      throw Error("--tests-only runs no generated cases. Leave out --size and --cases.");
    if (!tests_.empty()) request_.own_cases = read_own_cases(tests_);
    request_.submissions = read_submissions(folder_, {destination_.path, feedback_, tests_});
    request_.feedback = !feedback_.empty();
    std::error_code ignored;
    if (std::filesystem::equivalent(feedback_, folder_, ignored))
      throw Error({feedback_}, "the feedback would be taken for submissions next time. Name another folder.");
    if (request_.feedback) make_folder(feedback_);
    // An output that is never finished leaves nothing.
    if (!std::filesystem::is_other(std::filesystem::status(destination_.path, ignored)))
      const Output trial(destination_.path);
  }

  void announce(const std::string& why_not) const {
    if (why_not.empty())
      return tell("each program runs in a sandbox, with no network, and can write only in its own folder.");
    if (sandboxing_ == Sandboxing::required) throw Error(jobs::concat("there is no sandbox: ", why_not, '.'));
    warn(
        jobs::concat("there is no sandbox: ", why_not,
                     ". Each program runs with your rights, and can use the network and change your files."));
  }

  /// False if a file could not be written, which must not cost the class its marks.
  [[nodiscard]] bool write_feedback(const std::vector<jobs::StudentMark>& marks) const {
    bool written = true;
    for (const jobs::StudentMark& mark : marks) {
      try {
        Output file((std::filesystem::path(feedback_) / (mark.submission + ".txt")).string());
        file.write(mark.feedback);
        file.finish();
      } catch (const Error& error) {
        tell(error.what());
        written = false;
      }
    }
    return written;
  }

  jobs::GradeRequest request_{
      .terms = {.limits = {.memory_bytes = std::uint64_t{512} << 20, .processes = 32}}};
  std::string folder_;
  std::string feedback_;
  std::string tests_;
  Sandboxing sandboxing_ = Sandboxing::automatic;
  std::optional<int> cores_;
  Destination destination_;
};

const Registration grade_registration{{
    .name = "grade",
    .summary = "Compile and mark a class's programs for an exercise.",
    .examples = "gridwalk grade maze submissions\n"
                "gridwalk grade maze submissions -o marks.csv --feedback feedback\n"
                "gridwalk grade trail submissions --tests my_cases --exact",
    .make = make_command<GradeCommand>,
}};

}  // namespace
}  // namespace gridwalk::cli
