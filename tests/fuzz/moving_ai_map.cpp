#include "formats/moving_ai/moving_ai_map.hpp"

#include <cstddef>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const gridwalk::detail::Text text({"fuzz", {reinterpret_cast<const char*>(data), size}});
    if (gridwalk::detail::is_moving_ai_map(text)) (void)gridwalk::detail::read_moving_ai_map(text, {});
  } catch (const gridwalk::Error&) {
    return 0;
  }
  return 0;
}
