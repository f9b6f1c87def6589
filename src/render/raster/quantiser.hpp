#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/image.hpp"

namespace gridwalk::detail {

/// Chooses a GIF's palette from sample pixels, and then maps every pixel to it. Transparency shows white.
class Quantiser {
 public:
  /// A GIF has one more, which marks the pixels that a frame leaves as they were.
  static constexpr std::size_t most_colours = 255;

  void sample(std::span<const Colour> row);

  /// Keeps `exact` as they are, and adds the sampled colours that are worst served, while there is room.
  void choose(std::vector<Colour> exact);
  [[nodiscard]] const std::vector<Colour>& palette() const { return palette_; }

  /// Writes the index of the nearest colour for each pixel.
  void map(std::span<const Colour> row, std::uint8_t* indices);

 private:
  struct Known {
    Colour colour;
    std::uint8_t index;
  };

  [[nodiscard]] std::uint8_t nearest(Colour colour) const;

  std::unordered_map<std::uint32_t, std::int64_t> counts_;
  std::vector<Colour> palette_;
  std::vector<Known> known_;
};

}  // namespace gridwalk::detail
