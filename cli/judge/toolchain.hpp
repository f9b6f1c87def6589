#pragma once

// The commands that compile and start a submission in each language.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "jobs/classroom/grade.hpp"

namespace gridwalk::cli {

class Toolchain {
 public:
  /// Finds `cc`, `c++`, `javac` or `python3` on the `PATH`. Throws `Error` if it is missing or does not work.
  /// It may keep files in the empty `folder`.
  Toolchain(jobs::Language language, const std::filesystem::path& folder);

  /// Where it is installed.
  [[nodiscard]] const std::vector<std::filesystem::path>& folders() const { return folders_; }

  /// A program that does nothing, to try the tools on.
  [[nodiscard]] jobs::BuildPlan trial_plan() const;

  /// To be run in the folder that holds the plan's files.
  [[nodiscard]] std::vector<std::string> compile(const jobs::BuildPlan& plan) const;
  /// To be run anywhere, once the plan is compiled in `folder`.
  [[nodiscard]] std::vector<std::string> start(const jobs::BuildPlan& plan,
                                               const std::filesystem::path& folder,
                                               std::uint64_t memory_bytes) const;

 private:
  jobs::Language language_;
  std::filesystem::path tool_;
  std::vector<std::filesystem::path> folders_;
};

/// What to tell someone who gave `judge` a program that could not be started, or nothing.
[[nodiscard]] std::string advice_on_starting(const std::string& program, std::error_code fault,
                                             std::string_view exercise);

}  // namespace gridwalk::cli
