#pragma once

// Running someone else's program. This guards against mistakes, not malice: it is no sandbox.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk::cli {

struct Limits {
  /// By the clock on the wall.
  double seconds = 0;
  std::size_t output_bytes = 0;
};

struct Run {
  enum class End { exited, signalled, out_of_time, too_much_output };

  End end = End::exited;
  /// The exit status, or the signal.
  int code = 0;
  double seconds = 0;
  std::string output;
  /// The last of what it wrote on standard error.
  std::string errors;
};

/// Runs `command` with no shell and with `input` as its standard input. By the time this returns, the program
/// and every process that it started have ended. Throws if it cannot be started.
[[nodiscard]] Run run_process(const std::vector<std::string>& command, std::string_view input, Limits limits);

}  // namespace gridwalk::cli
