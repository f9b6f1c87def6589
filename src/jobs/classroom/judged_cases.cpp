#include "jobs/classroom/judged_cases.hpp"

#include <utility>

#include "classroom/judging/diagnose.hpp"
#include "jobs/classroom/generate.hpp"

namespace gridwalk::jobs {

detail::CaseList judged_cases(const JudgeRequest& request, Listener& listener) {
  const Size size = request.size.value_or(detail::judged_size(request.exercise));
  detail::CaseList cases(request.exercise, size, request.seed, request.random_cases.value_or(30));
  warn_if_oversize(request.exercise, size, listener);
  return cases;
}

JudgeReport explain_failure(const detail::ProgramJudge& judge, const detail::Case& test, std::size_t index,
                            std::size_t total, detail::ProgramTrial failed, const Progress& progress) {
  const detail::ProgramTrial trial = detail::diagnose(judge, judge.shrunk(std::move(failed), progress));
  return {concat("Failed case ", index + 1, " of ", total, " (", printable(test.name), ')',
                 trial.input == test.input ? "" : ", shrunk to the input below", ".\n", trial.report()),
          trial.input};
}

}  // namespace gridwalk::jobs
