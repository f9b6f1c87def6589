#pragma once

// The run-time choice between vector kernels and their portable twins.

#if defined(__x86_64__) && defined(__GNUC__)
#define GRIDWALK_HAS_AVX2 1
/// Marks a function that may be called only when `kernels()` is `Kernels::avx2`.
#define GRIDWALK_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#endif

namespace gridwalk::detail {

enum class Kernels { portable, avx2 };

/// The best kernels that this processor runs, unless `GRIDWALK_KERNELS=portable` is set.
[[nodiscard]] Kernels kernels();

}  // namespace gridwalk::detail
