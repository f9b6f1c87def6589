#pragma once

// What compilers spell differently. Nothing here changes a result.

#if defined(__GNUC__)
#define GRIDWALK_INLINE [[gnu::always_inline]] inline
#define GRIDWALK_NOINLINE [[gnu::noinline]]
/// Inlines all that a function calls, so that a kernel's helpers are compiled for its instructions.
#define GRIDWALK_FLATTEN [[gnu::flatten]]
/// Before a loop of up to eight turns.
#define GRIDWALK_UNROLL _Pragma("GCC unroll 8")
/// After the name of an alias for a number, makes it a vector of them, so many bytes long. Where a compiler
/// has none it stays one number, so code must go by its size.
#define GRIDWALK_VECTOR(bytes) [[gnu::vector_size(bytes)]]
/// For a struct that is laid over memory of another type.
#define GRIDWALK_UNALIGNED [[gnu::packed, gnu::may_alias]]
#else
#define GRIDWALK_INLINE __forceinline
#define GRIDWALK_NOINLINE __declspec(noinline)
#define GRIDWALK_FLATTEN
#define GRIDWALK_UNROLL
#define GRIDWALK_VECTOR(bytes)
#define GRIDWALK_UNALIGNED
#endif

namespace gridwalk::detail {

/// Asks for the memory at `address` to be brought into the cache.
GRIDWALK_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

}  // namespace gridwalk::detail
