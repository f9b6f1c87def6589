#pragma once

#include <algorithm>
#include <chrono>
#include <limits>
#include <span>

namespace gridwalk::bench {

/// The seconds that the fastest of `runs` calls of `work` takes.
template <class Work>
[[nodiscard]] double best_seconds(int runs, Work work) {
  double best = std::numeric_limits<double>::infinity();
  for (int run = 0; run < runs; ++run) {
    const auto began = std::chrono::steady_clock::now();
    work();
    best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
  }
  return best;
}

[[nodiscard]] double geometric_mean(std::span<const double> values);

}  // namespace gridwalk::bench
