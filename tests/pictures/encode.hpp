#pragma once

// Writing the pictures that the tests read.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/image.hpp"

namespace gridwalk::test {

inline constexpr detail::Colour pure_black{0, 0, 0};
inline constexpr detail::Colour pure_white{255, 255, 255};

struct PngLayout {
  int type = 0;
  int depth = 8;
  bool interlaced = false;
  std::vector<detail::Colour> palette = {};
};

/// `sample(x, y, channel)` gives each value as the file holds it.
std::string encode_png(int width, int height, const PngLayout& layout,
                       const std::function<int(int, int, int)>& sample);
std::string encode_png(const detail::Image& image);

struct JpegLayout {
  /// How many pixels share a colour sample.
  int across = 2;
  int down = 2;
  bool progressive = false;
};

std::string encode_jpeg(const detail::Image& image, int quality, const JpegLayout& layout = {});
/// Lossless without a quality.
std::string encode_webp(const detail::Image& image, std::optional<int> quality = {});
/// A picture with a palette, as one frame on a screen that is `border` larger on each side.
std::string encode_gif(detail::Image image, bool interlaced = false, int border = 0);

/// A full-colour picture.
detail::Image paint(int width, int height, const std::function<detail::Colour(int, int)>& colour);

}  // namespace gridwalk::test
