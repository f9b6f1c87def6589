#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace gridwalk::detail {

/// SplitMix64 (Steele, Lea and Flood), with draws that are the same on every platform, as the standard
/// library's distributions are not. Teachers keep seeds in place of files, so none of this may ever change.
/// Never draw twice among the arguments of one call: compilers evaluate them in different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count - 1`.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
  /// From `least` to `most`, both included.
  int between(int least, int most) { return least + below(most - least + 1); }
  /// Scaling by a power of two is exact, so no rounding mode can change the outcome.
  bool chance(double probability) { return static_cast<double>(next() >> 11) < probability * 0x1p53; }

  /// One of the sides 0 to 3 that are `allowed`, or -1 if none is.
  template <class Test>
  int side(const Test& allowed) {
    std::array<int, 4> sides{};
    int count = 0;
    for (int each = 0; each < 4; ++each) {
      if (allowed(each)) sides[count++] = each;
    }
    return count == 0 ? -1 : sides[below(count)];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[next() % left]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridwalk::detail
