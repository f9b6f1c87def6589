#include "formats/exercises/dodge_text.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk;
  try {
    const detail::Text text({"valley", {reinterpret_cast<const char*>(data), size}});
    const auto valley = detail::read_dodge(text, {.weather = {.wrap = size % 2 == 0}});
    const auto walk = dodge(valley.floor, valley.clouds, valley.start, valley.exits,
                            {.swap = size % 3 == 0, .horizon = 300});
    if (!walk) return 0;
    std::int64_t minute = 0;
    for (const Cell cell : *walk) {
      if (!valley.floor.is_open(cell) || valley.clouds.covers(cell, minute++)) std::abort();
    }
    detail::StringSink frames;
    detail::write_dodge(valley, *walk, frames);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
