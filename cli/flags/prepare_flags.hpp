#pragma once

#include <optional>

#include "flags/flags.hpp"
#include "gridwalk/prepare.hpp"

namespace gridwalk::cli {

/// Declares `--prepare`, and its budget: `--memory MB` and `--work X`. Any of them sets `budget`.
void declare_prepare(Flags& flags, std::optional<PrepareOptions>& budget);

}  // namespace gridwalk::cli
