#pragma once

#include <cstddef>
#include <functional>

#include "gridwalk/batch.hpp"

namespace gridwalk::detail {

/// Runs numbered jobs on several threads, each with a router that answers as the given one does.
class RouterPool {
 public:
  using Job = std::function<void(Router&, std::size_t)>;

  /// Borrows `router`. `threads` is 0 for every core. Throws `Error` if it is negative. `progress` is as in
  /// `BatchOptions`, for each run.
  RouterPool(const Router& router, int threads, std::function<bool(double)> progress = {});

  [[nodiscard]] std::size_t threads() const { return threads_; }

  /// Calls `job` with each number below `count`. If jobs throw, it rethrows for the lowest-numbered.
  void run(std::size_t count, const Job& job) const;

 private:
  const Router& router_;
  std::size_t threads_;
  std::function<bool(double)> progress_;
};

}  // namespace gridwalk::detail
