#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

#include "judge/posix/supervisor.hpp"
#include "judge/process.hpp"

namespace gridwalk::cli {
namespace {

/// Runs in a process of its own, and removes `folder` once the pipe closes, as it does however gridwalk ends.
[[noreturn]] void remove_at_close(int pipe_end, const std::filesystem::path& folder) noexcept {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  setsid();
  dup2(pipe_end, STDIN_FILENO);
  close_from(1);
  char byte = 0;
  while (read(STDIN_FILENO, &byte, 1) > 0) continue;
  // A program that is still being ended may add a file meanwhile.
  for (int tries = 0; tries < 50 && access(folder.c_str(), F_OK) == 0; ++tries) {
    if (tries > 0) usleep(20'000);
    remove_folder(folder);
  }
  _exit(0);
}

}  // namespace

const char* const program_suffix = "";

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : jobs::split(folders == nullptr ? "/usr/bin:/bin" : folders, ":")) {
    std::error_code fault;
    std::filesystem::path path = std::filesystem::absolute(folder, fault) / name;
    if (std::filesystem::is_regular_file(path, fault) && access(path.c_str(), X_OK) == 0) return path;
  }
  return std::nullopt;
}

int usable_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

std::shared_ptr<const std::filesystem::path> make_temporary_folder() {
  std::string name = std::filesystem::absolute(std::filesystem::temp_directory_path()) / "gridwalk-XXXXXX";
  std::array<int, 2> ends{};
  const pid_t cleaner = mkdtemp(name.data()) == nullptr || pipe(ends.data()) != 0 ? -1 : fork();
  if (cleaner < 0)
    throw Error({name}, "cannot make this folder: " + std::generic_category().message(errno) + '.');
  if (cleaner == 0) remove_at_close(ends[0], name);
  close(ends[0]);
  return {new std::filesystem::path(name), [cleaner, pipe_end = ends[1]](const std::filesystem::path* path) {
            close(pipe_end);
            while (waitpid(cleaner, nullptr, 0) < 0 && errno == EINTR) continue;
            delete path;
          }};
}

void remove_folder(const std::filesystem::path& folder) noexcept {
  namespace fs = std::filesystem;
  std::error_code fault;
  fs::remove_all(folder, fault);
  if (!fault) return;
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, ignored);
  for (fs::recursive_directory_iterator entry(folder, fault), end; !fault && entry != end;
       entry.increment(fault)) {
    if (fs::is_directory(entry->symlink_status(ignored)))
      fs::permissions(entry->path(), fs::perms::owner_all, ignored);
  }
  fs::remove_all(folder, fault);
}

}  // namespace gridwalk::cli
