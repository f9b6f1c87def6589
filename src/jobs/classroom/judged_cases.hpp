#pragma once

// What the jobs `judge` and `grade` share.

#include <cstddef>
#include <string>

#include "classroom/judging/case_list.hpp"
#include "classroom/judging/trial.hpp"
#include "jobs/classroom/judge.hpp"

namespace gridwalk::jobs {

[[nodiscard]] detail::CaseList judged_cases(const JudgeRequest& request, Listener& listener);

/// Shrinks the failure of case `index` of `total`, finds its likely cause, and describes it.
[[nodiscard]] JudgeReport explain_failure(const detail::ProgramJudge& judge, const detail::Case& test,
                                          std::size_t index, std::size_t total, detail::ProgramTrial failed,
                                          const Progress& progress);

}  // namespace gridwalk::jobs
