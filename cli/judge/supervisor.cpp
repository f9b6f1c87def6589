#include "judge/supervisor.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <string_view>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "core/message.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "output/descriptor.hpp"

extern char** environ;

namespace gridwalk::cli {
namespace {

/// Starts the program in a process group of its own, with every signal as a fresh process has it.
int spawn(const std::vector<std::string>& command, std::array<int, 3> streams, pid_t& program) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) posix_spawn_file_actions_adddup2(&actions, streams[i], i);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = const_cast<char*>(command[i].c_str());
  return posix_spawnp(&program, words[0], &actions, &attributes, words.data(), environ);
}

/// Leaves the program unreaped, so that its number cannot pass to another process before its group is killed.
void wait_for_end(pid_t program, int leash) {
  sigset_t only_children;
  sigfillset(&only_children);
  sigdelset(&only_children, SIGCHLD);
  for (;;) {
    siginfo_t ended{};
    if (waitid(P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0) return;
    fd_set closed;
    FD_ZERO(&closed);
    FD_SET(leash, &closed);
    if (pselect(leash + 1, &closed, nullptr, nullptr, nullptr, &only_children) > 0) return;
  }
}

bool is_our_child(std::int64_t process) {
  const Descriptor file(open(detail::concat("/proc/", process, "/stat").c_str(), O_RDONLY));
  std::array<char, 256> bytes{};
  if (read(file.number(), bytes.data(), bytes.size() - 1) <= 0) return false;
  // The line is "number (name) state parent ...", and the name may hold anything.
  const std::string_view line = bytes.data();
  const auto fields = detail::split(line.substr(line.rfind(')') + 1));
  return fields.size() > 1 && detail::to_integer(fields[1]) == getpid();
}

/// False if there was none to kill.
bool kill_children() {
  DIR* const processes = opendir("/proc");
  if (processes == nullptr) return false;
  bool killed = false;
  while (const dirent* const entry = readdir(processes)) {
    const auto process = detail::to_integer(entry->d_name);
    if (process && is_our_child(*process) && kill(static_cast<pid_t>(*process), SIGKILL) == 0) killed = true;
  }
  closedir(processes);
  return killed;
}

/// Processes that left the program's group become the supervisor's children as their parents die.
void end_orphans() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    if (!kill_children()) return;
    waitpid(-1, nullptr, 0);
  }
}

}  // namespace

void keep(const std::vector<std::string>& command, std::array<int, 3> streams, int leash) noexcept {
  // No signal meant for gridwalk may end the supervisor before it has done its job.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  setsid();
  std::signal(SIGCHLD, [](int) {});
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  const rlimit no_core_files{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);

  pid_t program = 0;
  SupervisorReport report{.start_error = spawn(command, streams, program)};
  if (report.start_error == 0) {
    // Standard input is sure to be within the range of an `fd_set`.
    leash = dup2(leash, STDIN_FILENO);
    wait_for_end(program, leash);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &report.status, 0);
    end_orphans();
  }
  _exit(write(leash, &report, sizeof report) > 0 ? 0 : 1);
}

}  // namespace gridwalk::cli
