#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/process.hpp"

namespace gridwalk::cli {

/// One run of a compiler or a submission.
struct Confined {
  std::vector<std::string> command;
  /// Where it starts, and the one folder that it may write in.
  std::filesystem::path folder;
  /// What it may read besides that and the system's own folders.
  std::vector<std::filesystem::path> readable = {};
};

/// Runs commands under bubblewrap: with no network, no view of other processes or of anyone's home, and a
/// bare environment. Without bubblewrap it runs them as they are.
class Sandbox {
 public:
  /// Tries bubblewrap in `folder`, if it is `wanted`.
  Sandbox(bool wanted, const std::filesystem::path& folder);

  /// Empty if commands are confined.
  [[nodiscard]] const std::string& why_not() const { return why_not_; }

  [[nodiscard]] jobs::ProgramRun run(const Confined& confined, std::string_view input,
                                     const jobs::RunLimits& limits, std::function<void()> on_idle = {}) const;

 private:
  [[nodiscard]] std::vector<std::string> wrap(const Confined& confined) const;

  std::string bubblewrap_;
  std::string why_not_;
};

}  // namespace gridwalk::cli
