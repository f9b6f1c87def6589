#include "formats/exercises/trail_text.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk;
  try {
    const auto forest =
        detail::read_trail(detail::Text({"forest", {reinterpret_cast<const char*>(data), size}}));
    const auto walk = trail(forest.crumbs, forest.children, forest.house);
    if (!walk) {
      if (detail::why_lost(forest).empty()) std::abort();
      return 0;
    }
    detail::StringSink frames;
    detail::write_trail(forest, *walk, frames);
    const std::int64_t frame = (std::int64_t{forest.floor.width()} + 1) * forest.floor.height();
    if (std::ssize(frames.text) != (walk->steps() + 1) * frame) std::abort();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
