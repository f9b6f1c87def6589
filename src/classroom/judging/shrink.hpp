#pragma once

#include <functional>
#include <string>

#include "classroom/exercise.hpp"

namespace gridwalk::detail {

/// The smallest input found, by cutting down `input`, on which a program still `fails`. It stops early once
/// it no longer `has_time`. `input` is as `input_of` gives it. Every input tried is valid and of the same
/// sort: a maze keeps its frame, and ends that are in it. One that is not valid, such as a trail that forks,
/// is left as it is.
std::string shrink(Exercise exercise, const std::string& input,
                   const std::function<bool(const std::string&)>& fails,
                   const std::function<bool()>& has_time);

}  // namespace gridwalk::detail
