#pragma once

#include <functional>
#include <string>

#include "classroom/exercise.hpp"

namespace gridwalk::detail {

/// The smallest input found, by cutting down `input`, on which a program still `fails`. It stops early once
/// it no longer `has_time`. `input` is a worked example or a generated case, and every input tried is valid
/// and of the same sort: a maze keeps its frame with both ends in it, and a sky on one line stays on one
/// line.
std::string shrink(Exercise exercise, const std::string& input,
                   const std::function<bool(const std::string&)>& fails,
                   const std::function<bool()>& has_time);

}  // namespace gridwalk::detail
