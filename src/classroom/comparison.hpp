#pragma once

// Laying out inputs and outputs for a person to compare. Long ones are cut to the part around the fault, and
// whatever a program printed stays plain text.

#include <string>
#include <string_view>

#include "gridwalk/error.hpp"

namespace gridwalk::detail {

/// The opening of `text`, indented.
[[nodiscard]] std::string excerpt(std::string_view text);

/// `output` and `right` in two columns with numbered lines, and `>` at the line of `fault`.
[[nodiscard]] std::string side_by_side(std::string_view output, std::string_view right, const Place& fault);

}  // namespace gridwalk::detail
