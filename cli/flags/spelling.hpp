#pragma once

#include <string>

#include "jobs/support.hpp"

namespace gridwalk::cli {

/// A hint as it would be typed: `--from X,Y`, `--wall '#'`.
[[nodiscard]] std::string spell_flag(const jobs::Hint& hint);

}  // namespace gridwalk::cli
