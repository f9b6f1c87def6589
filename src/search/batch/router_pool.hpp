#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "gridwalk/router.hpp"

namespace gridwalk::detail {

/// Runs numbered jobs on several threads, each with a copy of one router. The copies last from run to run.
class RouterPool {
 public:
  using Job = std::function<void(Router&, std::size_t)>;

  /// Borrows `router`. `threads` is 0 for every core. Throws `Error` if it is negative.
  RouterPool(const Router& router, int threads);

  [[nodiscard]] std::size_t threads() const { return threads_; }

  /// Calls `job` with each number below `count`. If jobs throw, it rethrows for the lowest-numbered.
  void run(std::size_t count, const Job& job);

 private:
  const Router& router_;
  std::size_t threads_;
  std::vector<std::optional<Router>> copies_;
};

}  // namespace gridwalk::detail
