#pragma once

// The files that a command reads, which must outlast it.

#include <string>

#include "jobs/support.hpp"

namespace gridwalk::cli {

/// Reads a file, or standard input for `-` or no name, saying so when that means waiting for a terminal.
[[nodiscard]] jobs::Input load(const std::string& path, const std::string& encoding = {});

/// Notes a file that is read some other way. `Output` never replaces a file that was loaded or noted.
void protect(const std::string& path);
[[nodiscard]] bool is_protected(const std::string& path);

/// A large file is read in place. This throws if another program has changed one since it was loaded, for
/// then nothing that came of it can be trusted.
void check_inputs_unchanged();

/// The exit status if such a change stops the program on the spot.
void set_failure_status(int status);

}  // namespace gridwalk::cli
