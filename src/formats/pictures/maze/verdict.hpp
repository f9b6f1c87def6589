#pragma once

#include <string>
#include <vector>

#include "formats/pictures/maze/readings.hpp"

namespace gridwalk::detail {

/// The best reading of `walls` that `request` allows. It has ends, all on its floor. Throws if the best has
/// none, or if a plausible rival gives another answer, with the options that settle it. `name` is the
/// picture's.
[[nodiscard]] PictureReading choose_reading(const std::vector<Enclosure>& walls, const Request& request,
                                            const std::string& name);

}  // namespace gridwalk::detail
