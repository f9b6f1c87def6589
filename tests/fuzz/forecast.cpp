#include "formats/exercises/forecast_text.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "formats/results/result_writer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk;
  try {
    const Grid sky = detail::read_forecast(detail::Input{"sky", {reinterpret_cast<const char*>(data), size}});
    const Weather weather{.wrap = size % 2 == 0};
    const Field field = forecast(sky, weather);
    detail::StringSink fast;
    detail::StringSink plain;
    detail::write_forecast(sky, weather, fast);
    detail::write_values_text({sky.width(), sky.height(), [&](Cell cell) { return field.at(cell); }}, plain);
    if (fast.text != plain.text) std::abort();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
