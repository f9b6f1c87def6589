#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk::bench {

/// A process to measure. Its peak memory starts from that of its parent, so a parent should stay small.
class Child {
 public:
  enum class Output { discarded, piped };

  /// Runs a program; `command[0]` is its path.
  Child(const std::vector<std::string>& command, Output output);
  /// Runs `work` in a copy of this process.
  explicit Child(const std::function<void()>& work);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// The next 64 KiB of piped output, or as much as is left. It lasts until the next call.
  std::string_view read();

  /// Drains the output, waits, and returns the peak memory in bytes. Throws `Error` unless the status is 0.
  std::int64_t finish();

 private:
  std::string name_;
  pid_t id_ = -1;
  int pipe_ = -1;
  std::string buffer_;
};

}  // namespace gridwalk::bench
