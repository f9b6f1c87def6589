#pragma once

// Writing the pictures that the tests read.

#include <functional>
#include <string>
#include <vector>

#include "core/image.hpp"

namespace gridwalk::test {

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
std::string encode_jpeg(const detail::Image& image, int quality);

/// A full-colour picture.
detail::Image paint(int width, int height, const std::function<detail::Colour(int, int)>& colour);

}  // namespace gridwalk::test
