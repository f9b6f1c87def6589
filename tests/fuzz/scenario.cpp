#include "formats/moving_ai/scenario.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk;
  try {
    for (const auto& part :
         detail::read_scenario({"fuzz.scen", {reinterpret_cast<const char*>(data), size}})) {
      const auto inside = [&part](Cell cell) {
        return cell.x >= 0 && cell.x < part.width && cell.y >= 0 && cell.y < part.height;
      };
      for (const detail::ScenarioRow& row : part.rows) {
        if (!inside(row.from) || !inside(row.to) || !row.agrees_with(row.length)) std::abort();
      }
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
