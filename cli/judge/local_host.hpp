#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>

#include "jobs/classroom/grade.hpp"
#include "judge/sandbox.hpp"
#include "judge/toolchain.hpp"

namespace gridwalk::cli {

/// Builds and runs submissions on this machine, each from a copy, and each run in an empty folder.
class LocalHost final : public jobs::GradeHost {
 public:
  LocalHost(bool sandboxed, int cores, std::uint64_t memory_bytes);

  [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }

  void prepare(jobs::Language language, const std::string& submission) override;
  [[nodiscard]] jobs::Build build(const jobs::BuildPlan& plan) override;
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task,
                const jobs::Progress& progress) override;

 private:
  [[nodiscard]] std::filesystem::path new_folder();

  std::shared_ptr<const std::filesystem::path> root_ = make_temporary_folder();
  Sandbox sandbox_;
  int cores_;
  std::uint64_t memory_bytes_;
  std::map<jobs::Language, Toolchain> toolchains_;
  std::atomic<std::uint64_t> folders_ = 0;
};

}  // namespace gridwalk::cli
