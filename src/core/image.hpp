#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridwalk::detail {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend constexpr bool operator==(Colour, Colour) = default;
};

/// A decoded picture, row by row from the top. With a palette (grey pictures have one too) a pixel is
/// one byte, always an index within it. Without, it is four: red, green, blue, alpha.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> palette;
  std::vector<std::uint8_t> bytes;

  [[nodiscard]] std::size_t row_bytes() const {
    return static_cast<std::size_t>(width) * (palette.empty() ? 4 : 1);
  }
  [[nodiscard]] const std::uint8_t* row(int y) const { return bytes.data() + y * row_bytes(); }

  [[nodiscard]] Colour at(int x, int y) const {
    if (!palette.empty()) return palette[row(y)[x]];
    const std::uint8_t* pixel = row(y) + std::size_t{4} * x;
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
  }
};

}  // namespace gridwalk::detail
