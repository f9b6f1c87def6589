#pragma once

#include <vector>

#include "classroom/suite.hpp"

namespace gridwalk::detail {

/// Inputs, none larger than `size`, that reach the values which random ones miss: the longest wait, the
/// longest route, the thinnest map, and ties in every direction.
[[nodiscard]] std::vector<Case> extreme_cases(Exercise exercise, Size size);

}  // namespace gridwalk::detail
