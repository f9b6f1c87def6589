#include "formats/pictures/shades.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/bits.hpp"
#include "core/layers.hpp"
#include "formats/pictures/lighting.hpp"

namespace gridwalk::detail {
namespace {

using Histogram = std::array<std::int64_t, 256>;
using Plane = std::vector<std::uint8_t>;

/// Levels closer than this are one shade with some noise.
constexpr double least_contrast = 6;

/// The pixels with a grey level from `first` up to `end`.
struct Population {
  double count = 0;
  double mean = 0;
  double spread = 0;

  Population(const Histogram& histogram, int first, int end) {
    double sum = 0;
    double squares = 0;
    for (int level = first; level < end; ++level) {
      const auto pixels = static_cast<double>(histogram[level]);
      count += pixels, sum += pixels * level, squares += pixels * level * level;
    }
    if (count == 0) return;
    mean = sum / count;
    spread = std::sqrt(std::max(0.0, squares / count - mean * mean));
  }
};

/// Otsu's method: the level that best parts those from `first` up to `end` in two.
int best_split(const Histogram& histogram, int first, int end) {
  int best = first;
  double most = 0;
  for (int level = first + 1; level < end; ++level) {
    if (histogram[level - 1] == 0) continue;
    const Population dark(histogram, first, level);
    const Population light(histogram, level, end);
    const double parting = dark.count * light.count * (light.mean - dark.mean) * (light.mean - dark.mean);
    if (parting > most) most = parting, best = level;
  }
  return best;
}

int choose_threshold(const Histogram& histogram) {
  const int split = best_split(histogram, 0, 256);
  Population dark(histogram, 0, split);
  Population light(histogram, split, 256);
  if (dark.count == 0 || light.mean - dark.mean < least_contrast) return light.mean >= 128 ? 0 : 256;
  const double all = dark.count + light.count;

  // A little black, in a frame, a title or a mark, can outweigh many faint walls.
  const int upper = best_split(histogram, split, 256);
  const Population faint(histogram, split, upper);
  const Population paper(histogram, upper, 256);
  if (dark.count < 0.05 * all && faint.count > 1.5 * dark.count && faint.count < 0.55 * all &&
      paper.mean - faint.mean > std::max(12.0, 5 * paper.spread)) {
    dark = faint, light = paper;
  }

  // A thin smoothed line that straddles two pixels is only half as dark in each. So the rarer one shade is,
  // the more of the doubtful levels go to it, and no wall springs a leak.
  const double share = 1 - light.count / all;
  const double lean = std::copysign(std::clamp((std::abs(0.5 - share) - 0.1) * 1.4, 0.0, 0.2), 0.5 - share);
  return static_cast<int>(std::ceil(dark.mean + (0.5 + lean) * (light.mean - dark.mean)));
}

template <class Shade>
Plane plane_of(const Image& image, Shade shade) {
  Plane plane(static_cast<std::size_t>(image.width) * image.height);
  if (image.palette.empty()) {
    const std::uint8_t* pixel = image.bytes.data();
    for (std::uint8_t& level : plane)
      level = shade(Colour{pixel[0], pixel[1], pixel[2], pixel[3]}), pixel += 4;
    return plane;
  }
  std::array<std::uint8_t, 256> levels{};
  std::transform(image.palette.begin(), image.palette.end(), levels.begin(), shade);
  std::transform(image.bytes.begin(), image.bytes.end(), plane.begin(),
                 [&](auto index) { return levels[index]; });
  return plane;
}

Histogram histogram_of(const Plane& plane) {
  // Neighbours are mostly alike, and would queue for one counter.
  std::array<Histogram, 4> parts{};
  for (std::size_t i = 0; i < plane.size(); ++i) ++parts[i % 4][plane[i]];
  for (int level = 0; level < 256; ++level)
    parts[0][level] += parts[1][level] + parts[2][level] + parts[3][level];
  return parts[0];
}

/// Opens the cells whose byte is at least `least`.
Grid at_least(const Plane& plane, int width, int height, int least) {
  Grid mask(width, height, false);
  if (least > 255) return mask;
  const std::uint8_t* level = plane.data();
  for (int y = 0; y < height; ++y) {
    std::uint64_t* row = GridBits::fill_row(mask, y);
    for (int x = 0; x < width; x += 64) {
      const int count = std::min(64, width - x);
      std::array<std::uint8_t, 64> flags{};
      for (int i = 0; i < count; ++i) flags[i] = level[i] >= static_cast<std::uint8_t>(least) ? 1 : 0;
      for (int i = 0; i < 64; i += 8) row[x / 64] |= bytes_equal(load_word(&flags[i]), 1) << i;
      level += count;
    }
  }
  return mask;
}

}  // namespace

Colour on_paper(Colour colour) {
  if (colour.alpha == 255) return colour;
  const auto mix = [&](int level) {
    return static_cast<std::uint8_t>(255 - (255 - level) * colour.alpha / 255);
  };
  return {mix(colour.red), mix(colour.green), mix(colour.blue)};
}

int grey_of(Colour colour) { return (77 * colour.red + 150 * colour.green + 29 * colour.blue + 128) >> 8; }

Shades split_shades(const Image& image, std::optional<int> threshold) {
  const auto shade = [](Colour colour) { return static_cast<std::uint8_t>(grey_of(on_paper(colour))); };
  // With two colours the indices serve as they are.
  if (image.palette.size() == 2 && !threshold &&
      shade(image.palette[0]) + least_contrast < shade(image.palette[1])) {
    return {at_least(image.bytes, image.width, image.height, 1),
            (shade(image.palette[0]) + shade(image.palette[1]) + 1) / 2};
  }
  Plane plane = plane_of(image, shade);
  bool evened = false;
  if (!threshold) {
    Histogram histogram = histogram_of(plane);
    if (Population(histogram, 0, 250).count == 0) {
      // White lines on nothing would vanish on paper.
      plane = plane_of(image, [](Colour colour) { return static_cast<std::uint8_t>(255 - colour.alpha); });
      const Histogram drawn = histogram_of(plane);
      if (Population(drawn, 128, 256).count == 0) return {Grid(image.width, image.height), 0};
      histogram = drawn;
    }
    const bool photograph = std::count(histogram.begin(), histogram.end(), 0) < 192;
    evened = photograph && even_out_lighting(plane, image.width, image.height);
    threshold = choose_threshold(evened ? histogram_of(plane) : histogram);
  }
  return {at_least(plane, image.width, image.height, *threshold), *threshold, evened};
}

}  // namespace gridwalk::detail
