#pragma once

#include "classroom/judging/trial.hpp"

namespace gridwalk::detail {

/// Finds the likely cause of a bad memory access or a timeout, by running the program a few times more, and
/// adds it to the reason. Other failures are left as they are.
[[nodiscard]] ProgramTrial diagnose(const ProgramJudge& judge, ProgramTrial failed);

}  // namespace gridwalk::detail
