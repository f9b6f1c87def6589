#pragma once

#include <string>

#include "commands/command.hpp"

namespace gridwalk::cli {

inline constexpr std::string_view tagline = "exact shortest routes and arrival times on grids";

/// The list of commands, with an example of each.
[[nodiscard]] std::string overview();

[[nodiscard]] std::string help(const CommandInfo& info, const Flags& flags);

/// `gridwalk maze [FILE] [FLAGS]`.
[[nodiscard]] std::string usage(const CommandInfo& info, const Flags& flags);

/// `-o, --output FILE`.
[[nodiscard]] std::string heading(const Flag& flag);

}  // namespace gridwalk::cli
