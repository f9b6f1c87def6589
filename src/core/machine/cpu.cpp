#include "core/machine/cpu.hpp"

#include <cstdlib>
#include <string_view>

namespace gridwalk::detail {
namespace {

Kernels choose() {
  const char* wanted = std::getenv("GRIDWALK_KERNELS");
  if (wanted != nullptr && std::string_view(wanted) == "portable") return Kernels::portable;
#ifdef GRIDWALK_HAS_AVX2
  __builtin_cpu_init();
  // Every processor with these two has the other bit instructions as well.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Kernels::avx2;
#endif
  return Kernels::portable;
}

}  // namespace

Kernels kernels() {
  static const Kernels chosen = choose();
  return chosen;
}

}  // namespace gridwalk::detail
