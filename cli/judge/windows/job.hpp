#pragma once

#include <cstdint>

#include "output/windows/handle.hpp"

namespace gridwalk::cli {

/// A job object: a program and every process that it starts. The system ends them all when this is closed,
/// which it is however gridwalk ends.
class Job {
 public:
  struct Usage {
    double cpu_seconds = 0;
    std::uint64_t memory_bytes = 0;
    int processes = 0;
  };

  /// At most `processes` may run at once, or any number for 0. Throws `Error`.
  explicit Job(int processes);

  /// Takes in a process that has yet to start. False if it cannot.
  [[nodiscard]] bool adopt(HANDLE process) const;
  /// `first` is the adopted process, which counts even once it has ended.
  [[nodiscard]] Usage measure(HANDLE first) const;
  void end() const;

 private:
  Handle job_;
};

}  // namespace gridwalk::cli
