#include "jobs/classroom/judge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "jobs/classroom/judged_cases.hpp"

namespace gridwalk::jobs {

JudgeReport judge(const JudgeRequest& request, const Program& program, Listener& listener) {
  const detail::CaseList cases = judged_cases(request, listener);
  const detail::ProgramJudge judge{request.exercise, program, request.strictness, request.limits};
  double slowest = 0;
  Progress progress = listener.begin("judging");
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (!progress(static_cast<double>(i) / static_cast<double>(cases.size())))
      throw Error("judging was cancelled.");
    const detail::Case test = cases[i];
    detail::ProgramTrial trial = judge.run(test.input);
    slowest = std::max(slowest, trial.run.cpu_seconds);
    if (trial.failure == detail::Failure::none) continue;
    progress = nullptr;
    return explain_failure(judge, test, i, cases.size(), std::move(trial), listener.begin("shrinking"));
  }
  return {concat("Passed all ", cases.size(), " cases: ", cases.examples(), " worked examples and ",
                 cases.size() - cases.examples(), " generated.\nThe slowest took ", std::ceil(slowest * 1000),
                 " ms.\n")};
}

}  // namespace gridwalk::jobs
