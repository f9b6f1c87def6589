#pragma once

#include <string>
#include <string_view>

#include "jobs/support.hpp"

namespace gridwalk::cli {

/// In quotes, which an apostrophe within it does not close.
[[nodiscard]] std::string shell_quoted(std::string_view word);

/// A hint as it would be typed: `--from X,Y`, `--wall '#'`.
[[nodiscard]] std::string spell_flag(const jobs::Hint& hint);

}  // namespace gridwalk::cli
