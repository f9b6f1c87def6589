#pragma once

#include <vector>

#include "classroom/suite.hpp"

namespace gridwalk::detail {

/// Those of the exercise's small drawn cases that fit in `size`, each aimed at one mistake.
[[nodiscard]] std::vector<Case> corner_cases(Exercise exercise, Size size);

}  // namespace gridwalk::detail
