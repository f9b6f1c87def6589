#include "formats/ros/ros_yaml.hpp"

#include <cstddef>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const gridwalk::detail::Text text({"fuzz", {reinterpret_cast<const char*>(data), size}});
    if (gridwalk::detail::is_ros_yaml(text)) (void)gridwalk::detail::read_ros_yaml(text);
  } catch (const gridwalk::Error&) {
    return 0;
  }
  return 0;
}
