#include "formats/moving_ai/scenario.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "formats/moving_ai/changing_scenario.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk;
  try {
    // A version 2 scenario has its patch file after it.
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    if (const std::size_t patches = bytes.find("type patch"); patches != std::string_view::npos) {
      const auto scenario = detail::read_changing_scenario(
          {"fuzz.scen", bytes.substr(0, patches)},
          [&](const std::string& path) { return detail::Input{path, bytes.substr(patches)}; });
      for (const auto& row : scenario.rows) {
        const auto* edit = std::get_if<detail::PatchRow>(&row);
        if (edit != nullptr && edit->corner.x + scenario.patches.at(edit->patch).width() > scenario.width)
          std::abort();
      }
    }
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
