#pragma once

#include "formats/document.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail {

/// Reads a ROS map's YAML and the picture that it names, with the arithmetic of Nav2's map server.
/// An occupancy of 100 blocks, and a lower one, v, costs 1 + v/100. Throws for a fault in either file.
[[nodiscard]] Document read_ros_map(const Text& text, Unknown unknown);

}  // namespace gridwalk::detail
