#pragma once

// The man page and the shell completions, as text.

#include <string>
#include <vector>

#include "commands/command.hpp"

namespace gridwalk::cli {

/// A command and its flags. Only their names and help are of use.
struct Entry {
  CommandInfo info;
  Flags flags;
};

[[nodiscard]] std::string man_page(const std::vector<Entry>& entries);
[[nodiscard]] std::string bash_completions(const std::vector<Entry>& entries);
[[nodiscard]] std::string zsh_completions(const std::vector<Entry>& entries);
[[nodiscard]] std::string fish_completions(const std::vector<Entry>& entries);

}  // namespace gridwalk::cli
