#pragma once

// What compilers spell differently. Nothing here changes a result.

#if defined(__GNUC__)
#define GRIDWALK_INLINE [[gnu::always_inline]] inline
#define GRIDWALK_NOINLINE [[gnu::noinline]]
/// Inlines all that a function calls, so that a kernel's helpers are compiled for its instructions.
#define GRIDWALK_FLATTEN [[gnu::flatten]]
/// Before a loop of up to eight turns.
#define GRIDWALK_UNROLL _Pragma("GCC unroll 8")
#else
#define GRIDWALK_INLINE inline
#define GRIDWALK_NOINLINE
#define GRIDWALK_FLATTEN
#define GRIDWALK_UNROLL
#endif

namespace gridwalk::detail {

/// Asks for the memory at `address` to be brought into the cache.
GRIDWALK_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

}  // namespace gridwalk::detail
