#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "flags/flags.hpp"

namespace gridwalk::cli {

/// Hands each of a command's arguments to its flag. Throws `Error` for bad usage.
void parse(std::string_view command, const Flags& flags, const std::vector<std::string>& arguments);

/// ` Did you mean X?` for the name that `word` is a slip away from, or nothing.
[[nodiscard]] std::string suggestion(std::string_view word, const std::vector<std::string>& names);

}  // namespace gridwalk::cli
