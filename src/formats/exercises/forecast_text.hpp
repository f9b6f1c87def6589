#pragma once

// The forecast exercise: `write_forecast(read_forecast(input), {}, sink)` answers it.

#include "core/sink.hpp"
#include "formats/text/text.hpp"
#include "gridwalk/forecast.hpp"

namespace gridwalk::detail {

/// Reads rows of `c` and `.` between any white space, below an optional title and `ROWS COLUMNS` header.
/// The clouds are the blocked cells. Throws for anything else, and for a header that contradicts the rows.
[[nodiscard]] Grid read_forecast(const Text& text);
/// The same, but a file in the exercise's exact layout is read in one pass.
[[nodiscard]] Grid read_forecast(const Input& input);

/// Writes the forecast as rows of integers between single spaces, without ever holding all of them.
void write_forecast(const Grid& clear, Weather weather, Sink& sink);

}  // namespace gridwalk::detail
