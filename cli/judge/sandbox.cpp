#include "judge/sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gridwalk::cli {

Sandbox::Sandbox(bool wanted, const std::filesystem::path& folder) {
  const auto found = find_program("bwrap");
  if (!wanted || !found) {
    why_not_ = wanted ? "bubblewrap is not installed" : "it is turned off";
    return;
  }
  bubblewrap_ = found->string();
  try {
    const jobs::ProgramRun trial = run({{"/bin/sh", "-c", ":"}, folder}, "", {.cpu_seconds = 10});
    if (trial.succeeded()) return;
    why_not_ =
        jobs::concat("bubblewrap does not work here (", trial.errors.substr(0, trial.errors.find('\n')), ')');
  } catch (const CannotStart& error) {
    why_not_ = jobs::concat("bubblewrap does not work here (", error.code.message(), ')');
  }
}

std::vector<std::string> Sandbox::wrap(const Confined& confined) const {
  std::vector<std::string> words{
      bubblewrap_,  "--unshare-all", "--unshare-user", "--die-with-parent", "--new-session",
      "--cap-drop", "ALL",           "--clearenv"};
  const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
  const char* const path = std::getenv("PATH");
  add({"--setenv", "PATH", path == nullptr ? "/usr/bin:/bin" : path, "--setenv", "LANG", "C.UTF-8"});
  const std::string own = confined.folder.string();
  add({"--setenv", "HOME", own, "--setenv", "TMPDIR", own});
  // Not the whole tree, even to read: a socket can be written to there, and the answers could be read.
  std::vector<std::filesystem::path> bound;
  const auto show = [&](const std::filesystem::path& folder) {
    // Each mount costs time at every run.
    const auto holds_it = [&](const std::filesystem::path& outer) {
      return folder.string().starts_with(outer.string() + '/') || folder == outer;
    };
    if (std::any_of(bound.begin(), bound.end(), holds_it)) return;
    add({"--ro-bind-try", folder.string(), folder.string()});
    bound.push_back(folder);
  };
  for (const char* const system : {"/usr", "/etc", "/nix/store"}) show(system);
  for (const char* const system : {"/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
    std::error_code no_link;
    const std::filesystem::path target = std::filesystem::read_symlink(system, no_link);
    if (no_link) {
      show(system);
    } else {
      add({"--symlink", target.string(), system});
      bound.emplace_back(system);
    }
  }
  for (const std::filesystem::path& folder : confined.readable) show(folder);
  add({"--bind", own, own, "--chdir", own});
  add({"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro",
       "/", "--"});
  words.insert(words.end(), confined.command.begin(), confined.command.end());
  return words;
}

jobs::ProgramRun Sandbox::run(const Confined& confined, std::string_view input, const jobs::RunLimits& limits,
                              std::function<void()> on_idle) const {
  const bool wrapped = why_not_.empty();
  jobs::ProgramRun run = run_process({.command = wrapped ? wrap(confined) : confined.command,
                                      .folder = confined.folder,
                                      .file_bytes = std::uint64_t{256} << 20,
                                      .wrappers = wrapped ? 2 : 0,
                                      .on_idle = std::move(on_idle)},
                                     input, limits);
  if (wrapped) unwrap_signal(run);
  return run;
}

}  // namespace gridwalk::cli
