#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwalk::test {

struct Outcome {
  /// The exit status, or 128 plus the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;
};

/// The path of a program in the build folder, such as `gridwalk`.
std::string built(std::string_view program);

/// Runs gridwalk with `input` on standard input.
Outcome run(const std::vector<std::string>& arguments, std::string_view input = {});

/// Runs a bash script in which `gridwalk` is the one under test.
Outcome run_shell(const std::string& script, std::string_view input = {});

/// Runs any program: `command[0]` is its path.
Outcome run_program(const std::vector<std::string>& command, std::string_view input = {});

/// A script's first line, to cap its memory at 1 GB. Empty under a sanitizer, which cannot start with a cap.
std::string memory_cap();

}  // namespace gridwalk::test
