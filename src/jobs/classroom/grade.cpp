#include "jobs/classroom/grade.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "classroom/checkers/problem.hpp"
#include "classroom/judging/comparison.hpp"
#include "classroom/judging/diagnose.hpp"
#include "jobs/classroom/judged_cases.hpp"

namespace gridwalk::jobs {
namespace {

using detail::Failure;

/// The case as the exercise's statement lays it out, however it was saved.
detail::Case read_own_case(const JudgeRequest& terms, const OwnCase& own) {
  const Exercise exercise = terms.exercise;
  const auto problem = detail::read_problem(exercise, own.input);
  if (own.answer) {
    const detail::Text text(*own.answer);
    std::string lines;
    for (const std::string_view line : text.lines()) (lines += line) += '\n';
    const detail::Verdict verdict =
        problem->check({text.name(), detail::source_of(lines), answer_strictness(terms.strictness)});
    if (verdict.kind != detail::Verdict::Kind::accepted)
      throw Error(verdict.place, "the answer file is wrong: " + verdict.reason);
  }
  return {own.input.name, detail::input_of(exercise, problem->draw())};
}

/// The line of a compiler's output that says what is wrong.
std::string first_compiler_error(const ProgramRun& run) {
  if (run.end != ProgramRun::End::exited) return "the compiler was stopped, or went past its limits.";
  const std::vector<std::string_view> lines = split(run.errors, "\r\n");
  for (const std::string_view word : {"undefined reference", "multiple definition", "error", "Error"}) {
    for (const std::string_view line : lines) {
      if (line.find(word) != std::string_view::npos) return printable(trim(line).substr(0, 200));
    }
  }
  return lines.empty() ? "the compiler gave no reason." : printable(lines[0].substr(0, 200));
}

/// One submission on its way to a mark.
struct Marking {
  StudentMark mark;
  std::optional<BuildPlan> plan = {};
  Program program = {};
  std::vector<Failure> failures = {};
  /// The earliest case that failed, whichever ran first.
  std::size_t first_failed = 0;
  std::optional<detail::ProgramTrial> first_trial = {};

  void turn_down(std::string result, std::string reason, std::string_view more = {}) {
    mark.result = std::move(result);
    mark.reason = std::move(reason);
    mark.feedback = concat(mark.result, ": ", printable(mark.reason), '\n', more);
  }
};

class Grader {
 public:
  Grader(const GradeRequest& request, GradeHost& host, Listener& listener)
      : request_(request), host_(host), listener_(listener), cases_(judged_cases(request.terms, listener)) {
    for (const OwnCase& own : request.own_cases) own_cases_.push_back(read_own_case(request.terms, own));
  }

  std::vector<StudentMark> run() {
    for (const Submission& submission : request_.submissions) plan(submission);
    host_.for_each(
        markings_.size(), [&](std::size_t i) { build(markings_[i]); }, listener_.begin("compiling"));
    host_.for_each(
        markings_.size() * total(), [&](std::size_t i) { run_case(markings_[i / total()], i % total()); },
        listener_.begin("running cases"));
    host_.for_each(
        markings_.size(), [&](std::size_t i) { conclude(markings_[i]); },
        listener_.begin("explaining failures"));
    std::vector<StudentMark> marks;
    marks.reserve(markings_.size());
    for (Marking& marking : markings_) {
      StudentMark& mark = marks.emplace_back(std::move(marking.mark));
      mark.feedback = !request_.feedback ? ""
                                         : concat(printable(mark.submission), " passed ", mark.passed, " of ",
                                                  counted(static_cast<std::int64_t>(total()), "case"), ".\n",
                                                  mark.feedback.empty() ? "" : "\n", mark.feedback);
    }
    return marks;
  }

 private:
  [[nodiscard]] std::size_t built_in() const { return request_.own_cases_only ? 0 : cases_.size(); }
  [[nodiscard]] std::size_t total() const { return built_in() + own_cases_.size(); }
  [[nodiscard]] detail::Case case_at(std::size_t index) const {
    return index < built_in() ? cases_[index] : own_cases_[index - built_in()];
  }
  [[nodiscard]] detail::ProgramJudge judge_of(const Marking& marking) const {
    return {request_.terms.exercise, marking.program, request_.terms.strictness, request_.terms.limits};
  }

  void plan(const Submission& submission) {
    Marking& marking =
        markings_.emplace_back(Marking{.mark = {.submission = submission.name, .cases = total()}});
    if (!submission.fault.empty()) return marking.turn_down("No program", submission.fault);
    try {
      marking.plan = detail::plan_build(request_.terms.exercise, submission.files);
    } catch (const Error& error) {
      return marking.turn_down("No program", error.cause());
    }
    marking.mark.language = name_of(marking.plan->language);
    host_.prepare(marking.plan->language, submission.name);
  }

  void build(Marking& marking) const {
    if (!marking.plan) return;
    Build built = host_.build(*marking.plan);
    marking.program = std::move(built.program);
    marking.failures.resize(total());
    if (marking.program) return;
    marking.turn_down("Does not compile", first_compiler_error(built.compiler),
                      "\nThe compiler said:\n" + detail::excerpt(built.compiler.errors, 200));
  }

  void run_case(Marking& marking, std::size_t index) {
    if (!marking.program) return;
    detail::ProgramTrial trial = judge_of(marking).run(case_at(index).input);
    const std::lock_guard lock(mutex_);
    marking.failures[index] = trial.failure;
    marking.mark.slowest_seconds = std::max(marking.mark.slowest_seconds, trial.run.cpu_seconds);
    if (trial.failure == Failure::none) {
      ++marking.mark.passed;
    } else if (!marking.first_trial || index < marking.first_failed) {
      marking.first_failed = index;
      marking.first_trial = std::move(trial);
    }
  }

  void conclude(Marking& marking) const {
    StudentMark& mark = marking.mark;
    if (!marking.program) return;
    mark.result = name_of(Failure::none);
    if (!marking.first_trial) return;
    const detail::ProgramJudge judge = judge_of(marking);
    const detail::Case test = case_at(marking.first_failed);
    const detail::ProgramTrial trial = detail::diagnose(judge, *marking.first_trial);
    mark.result = name_of(trial.failure);
    mark.reason = concat(test.name, trial.place.line == 0 ? "" : concat(", output line ", trial.place.line),
                         ": ", trial.reason);
    if (!request_.feedback) return;
    mark.feedback = explain_failure(judge, test, marking.first_failed, total(),
                                    *std::move(marking.first_trial), [](double) { return true; })
                        .text;
    mark.feedback += "\nAll the cases that failed:\n";
    for (std::size_t i = 0; i < total(); ++i) {
      const Failure failure = i == marking.first_failed ? trial.failure : marking.failures[i];
      if (failure != Failure::none)
        mark.feedback += concat("  ", i + 1, " (", printable(case_at(i).name), "): ", name_of(failure), '\n');
    }
  }

  const GradeRequest& request_;
  GradeHost& host_;
  Listener& listener_;
  detail::CaseList cases_;
  std::vector<detail::Case> own_cases_;
  std::vector<Marking> markings_;
  std::mutex mutex_;
};

}  // namespace

GradeReport grade(const GradeRequest& request, GradeHost& host, Listener& listener) {
  const auto marks = std::make_shared<const std::vector<StudentMark>>(Grader(request, host, listener).run());
  return {*marks,
          {.text = [marks](Sink& sink) { write_marks_table(*marks, sink); },
           .csv = [marks](Sink& sink) { write_marks_csv(*marks, sink); },
           .json = [marks](Sink& sink) { write_marks_json(*marks, sink); }}};
}

}  // namespace gridwalk::jobs
