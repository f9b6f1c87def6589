#pragma once

// Laying out inputs and outputs for a person to compare. Long ones are cut to the part around the fault, and
// whatever a program printed stays plain text.

#include <cstddef>
#include <string>
#include <string_view>

#include "gridwalk/error.hpp"

namespace gridwalk::detail {

/// Enough for the largest worked example.
inline constexpr std::size_t shown_columns = 84;

/// The opening of `text`, indented.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t columns = shown_columns);

/// `output` and `right` in two columns with numbered lines, and `>` at the line of `fault`. With
/// `show_blanks`, spaces and a carriage return that run from there to the end of the line are made visible.
[[nodiscard]] std::string side_by_side(std::string_view output, std::string_view right, const Place& fault,
                                       bool show_blanks = false);

}  // namespace gridwalk::detail
