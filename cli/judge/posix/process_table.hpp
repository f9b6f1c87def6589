#pragma once

// The running processes, from Linux's /proc. Elsewhere there appear to be none.

#include <sys/types.h>

#include <cstdint>
#include <unordered_set>

namespace gridwalk::cli {

/// Sends SIGKILL to each child of this process. False if there was none. It allocates nothing, so it is safe
/// after a fork.
bool kill_children() noexcept;

/// How many threads the whole system has, or 0 if that is unknown.
[[nodiscard]] std::int64_t count_system_threads();

/// What a process's descendants use at one moment.
struct Usage {
  int processes = 0;
  /// Whether any thread is running or waiting for a core.
  bool runnable = false;
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
};

class Descendants {
 public:
  explicit Descendants(pid_t ancestor) : ancestor_(ancestor) {}

  [[nodiscard]] Usage measure();

 private:
  pid_t ancestor_;
  /// Those that started before the ancestor, and so need not be read again.
  std::unordered_set<pid_t> older_;
};

}  // namespace gridwalk::cli
