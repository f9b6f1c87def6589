#include "formats/pictures/pixels/blends.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "formats/pictures/pixels/shades.hpp"
#include "formats/pictures/pixels/widths.hpp"

namespace gridwalk::detail {
namespace {

/// How far from every blend a mark's heart must be, and its rim.
constexpr double least_vivid = 48;
constexpr double least_tint = 18;

Tint tint_between(Colour from, Colour to) {
  return {1.0 * to.red - from.red, 1.0 * to.green - from.green, 1.0 * to.blue - from.blue};
}
double dot(const Tint& a, const Tint& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
Tint plus(const Tint& a, double times, const Tint& b) {
  return {a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]};
}

/// How `colour` differs from `base`, brightness aside.
Tint chroma(Colour colour, Colour base) {
  const Tint change = tint_between(base, colour);
  return plus(change, -(change[0] + change[1] + change[2]) / 3, {1, 1, 1});
}

/// The median colour of a sample of `mask`.
Colour usual_colour(const Image& image, const Grid& mask, Colour if_empty) {
  std::array<std::vector<std::uint8_t>, 3> channels;
  for (const PixelRun run : sample_runs(mask)) {
    for (const int sixth : {1, 3, 5}) {
      const auto along = static_cast<int>(std::int64_t{run.end - run.first} * sixth / 6);
      const Colour colour = on_paper(image.at(run.first + along, run.y));
      channels[0].push_back(colour.red);
      channels[1].push_back(colour.green);
      channels[2].push_back(colour.blue);
    }
  }
  if (channels[0].empty()) return if_empty;
  const std::ptrdiff_t middle = std::ssize(channels[0]) / 2;
  for (auto& levels : channels) std::nth_element(levels.begin(), levels.begin() + middle, levels.end());
  return {channels[0][middle], channels[1][middle], channels[2][middle]};
}

/// The cosine of the angle between two tints.
double hue_likeness(const Tint& a, const Tint& b) {
  return dot(a, b) / std::max(1e-9, std::sqrt(dot(a, a) * dot(b, b)));
}

}  // namespace

Blends::Blends(const Image& image, const Grid& floor)
    : wall_(usual_colour(image, complement(floor), {})),
      floor_(usual_colour(image, floor, {255, 255, 255})),
      along_(wall_ == floor_ ? Tint{1, 1, 1} : tint_between(wall_, floor_)),
      wall_hue_(chroma(wall_, floor_)) {
  along_ = plus({}, 1 / std::sqrt(dot(along_, along_)), along_);
}

Tint Blends::tint(Colour colour) const {
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  if (most - least < least_tint) return {};
  const Tint offset = tint_between(wall_, colour);
  return plus(offset, -dot(offset, along_), along_);
}

double Blends::strength(Colour colour) const {
  const Tint off = tint(colour);
  return std::sqrt(dot(off, off));
}

// Seen from pale blue walls, even green and red lie the same way.
double Blends::likeness(Colour a, Colour b) const {
  if (a == b) return 1;  // even a colour of the floor's own hue, which has no angle
  return std::min(hue_likeness(tint(a), tint(b)), hue_likeness(chroma(a, floor_), chroma(b, floor_)) + 0.4);
}

bool Blends::is_tinted(Colour colour) const { return strength(colour) > least_tint; }

bool Blends::is_faint(Colour colour) const {
  return strength(colour) >= 0.6 * least_vivid + 0.3 * std::sqrt(dot(wall_hue_, wall_hue_));
}

// Compression strews stray tints along coloured walls, the strongest of them in the walls' own hue.
bool Blends::is_vivid(Colour colour) const {
  const double colourfulness = std::sqrt(dot(wall_hue_, wall_hue_));
  const bool like_walls = colourfulness > least_tint && hue_likeness(wall_hue_, chroma(colour, floor_)) > 0.9;
  return strength(colour) >=
         least_vivid + (like_walls ? std::min(60.0, 0.7 * colourfulness) : 0.45 * colourfulness);
}

// Such a pixel is nearer the walls' brightness than so weak a blend of the mark with the floor would be.
bool Blends::is_smeared_wall(Colour colour, Colour heart) const {
  const int sign = grey_of(wall_) < grey_of(floor_) ? 1 : -1;
  const auto depth = [&](Colour of) { return sign * (grey_of(floor_) - grey_of(of)); };
  const double share = strength(colour) / strength(heart);
  if (share < 0.35) return depth(colour) > share * depth(heart) + 25;
  return share < 0.5 && depth(colour) > std::max(depth(heart), (depth(heart) + depth(wall_) + 1) / 2);
}

}  // namespace gridwalk::detail
