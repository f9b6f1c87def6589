#pragma once

#include <cstdint>
#include <vector>

namespace gridwalk::detail {

/// Brightens the shaded parts of a photographed page, given as grey levels row by row, until its paper is
/// the same all over. Returns false, and changes nothing, if it is even already.
bool even_out_lighting(std::vector<std::uint8_t>& greys, int width, int height);

/// The same for thin lines of either shade, on any ground: each level as a share of the median round it,
/// which becomes 128. Empty if that median is the same all over.
[[nodiscard]] std::vector<std::uint8_t> against_surroundings(const std::vector<std::uint8_t>& greys,
                                                             int width, int height);

}  // namespace gridwalk::detail
