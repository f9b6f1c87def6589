#pragma once

#include <string>

#include "core/hint.hpp"

namespace gridwalk::cli {

/// A hint as it would be typed: `--from X,Y`, `--wall '#'`.
[[nodiscard]] std::string spell_flag(const detail::Hint& hint);

}  // namespace gridwalk::cli
