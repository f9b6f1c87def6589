#pragma once

// The arguments that `generate`, `check` and `judge` share.

#include <cstdint>
#include <optional>
#include <string>

#include "classroom/exercise.hpp"
#include "flags/flags.hpp"

namespace gridwalk::cli {

/// The positional `EXERCISE`.
void declare_exercise(Flags& flags, detail::Exercise& exercise);
/// `--size WxH`.
void declare_size(Flags& flags, std::string help, std::optional<detail::Size>& size);
void declare_seed(Flags& flags, std::uint64_t& seed);
/// `--cases N`.
void declare_cases(Flags& flags, std::string help, std::optional<int>& cases);

/// Warns of a size that gridwalk can make but the exercise does not allow.
void warn_if_oversize(detail::Exercise exercise, detail::Size size);

}  // namespace gridwalk::cli
