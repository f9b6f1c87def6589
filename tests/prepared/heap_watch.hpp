#pragma once

#include <cstddef>

namespace gridwalk::test {

/// Watches this thread's calls of `new` and `delete`, from when it is made. Only one may be in use at a time.
class HeapWatch {
 public:
  /// False under a sanitizer, which has its own `new`.
  static bool works();

  HeapWatch();

  [[nodiscard]] std::size_t allocations() const;
  /// The bytes in use now, and the most at any time, beyond those in use at the start.
  [[nodiscard]] std::ptrdiff_t bytes() const;
  [[nodiscard]] std::ptrdiff_t peak_bytes() const;
};

}  // namespace gridwalk::test
