#pragma once

#include <string>
#include <vector>

#include "formats/pictures/maze/weighing.hpp"

namespace gridwalk::detail {

/// The one of `readings` to answer from, which has one choice of ends, all on its floor. Throws if two are
/// plausible or none is, with hints that settle it. `name` is the picture's.
[[nodiscard]] WeighedReading choose_reading(std::vector<WeighedReading> readings, const Request& request,
                                            const std::string& name);

}  // namespace gridwalk::detail
