#pragma once

// Small tools for winds and skies.

#include <array>
#include <bit>
#include <cstdint>

#include "core/compass.hpp"
#include "core/layers.hpp"
#include "gridwalk/forecast.hpp"

namespace gridwalk::detail {

/// In the order that breaks ties.
inline constexpr std::array<Wind, 4> winds{Wind::north, Wind::south, Wind::west, Wind::east};

[[nodiscard]] constexpr bool is_vertical(Wind wind) { return wind == Wind::north || wind == Wind::south; }
/// Whether `wind` leads to higher coordinates.
[[nodiscard]] constexpr bool is_forward(Wind wind) { return wind == Wind::south || wind == Wind::east; }
[[nodiscard]] constexpr Wind opposite(Wind wind) { return static_cast<Wind>(static_cast<int>(wind) ^ 1); }

[[nodiscard]] constexpr Cell neighbour(Cell cell, Wind wind) { return moved(cell, static_cast<int>(wind)); }

/// The clouds of row `y` from column `64 * word` on, as set bits.
[[nodiscard]] inline std::uint64_t cloud_bits(const Grid& sky, int y, int word) {
  const int columns = sky.width() - 64 * word;
  const std::uint64_t clouds = ~GridBits::row(sky, y)[word];
  return columns >= 64 ? clouds : clouds & ((std::uint64_t{1} << columns) - 1);
}

/// Calls `visit(cell)` for each cloud, in reading order.
template <class Visit>
void for_each_cloud(const Grid& sky, Visit visit) {
  for (int y = 0; y < sky.height(); ++y) {
    for (int word = 0; 64 * word < sky.width(); ++word) {
      for (std::uint64_t bits = cloud_bits(sky, y, word); bits != 0; bits &= bits - 1) {
        visit(Cell{64 * word + std::countr_zero(bits), y});
      }
    }
  }
}

}  // namespace gridwalk::detail
