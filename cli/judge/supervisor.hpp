#pragma once

// A supervisor is a process that stands between gridwalk and a judged program, to end all that the program
// started. It does so when the program ends or when its leash, a socket, is closed. The system closes that
// however gridwalk ends, so not even SIGKILL leaves a program running.

#include <array>
#include <string>
#include <vector>

namespace gridwalk::cli {

/// What a supervisor sends down the leash when all is over.
struct SupervisorReport {
  /// The `errno` that kept the program from starting, or 0.
  int start_error = 0;
  /// As from `waitpid`.
  int status = 0;
};

/// Turns a newly forked process into the supervisor of `command`, whose standard streams are `streams`.
[[noreturn]] void keep(const std::vector<std::string>& command, std::array<int, 3> streams,
                       int leash) noexcept;

}  // namespace gridwalk::cli
