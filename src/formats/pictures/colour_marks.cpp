#include "formats/pictures/colour_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "core/layers.hpp"
#include "formats/pictures/mask.hpp"
#include "formats/pictures/shades.hpp"

namespace gridwalk::detail {
namespace {

/// How far from every blend of light and dark a mark's heart must be, and its rim.
constexpr double vivid = 48;
constexpr double tinted = 18;
constexpr std::size_t most_blots = 64;

using Vector = std::array<double, 3>;

Vector vector_of(Colour colour) { return {1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue}; }
double dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
Vector plus(const Vector& a, double times, const Vector& b) {
  return {a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]};
}

bool same_hue(const Vector& a, const Vector& b) { return dot(a, b) > 0.9 * std::sqrt(dot(a, a) * dot(b, b)); }

/// How `colour` differs from `base`, brightness aside.
Vector chroma(const Vector& colour, const Vector& base) {
  const Vector change = plus(colour, -1, base);
  return plus(change, -(change[0] + change[1] + change[2]) / 3, {1, 1, 1});
}

/// The median colour of a sample of the light pixels, or of the dark ones.
Colour usual_colour(const Image& image, const Grid& light, bool lit) {
  const std::int64_t pixels = std::int64_t{image.width} * image.height;
  std::array<std::vector<std::uint8_t>, 3> channels;
  // The stride wanders, so that it cannot fall in step with the walls.
  for (std::int64_t i = 0, n = 0; i < pixels; i += 1 + pixels / 20000 * (++n % 7) / 3) {
    const Cell cell{static_cast<int>(i % image.width), static_cast<int>(i / image.width)};
    if (light.is_open(cell) != lit) continue;
    const Colour colour = on_paper(image.at(cell.x, cell.y));
    channels[0].push_back(colour.red), channels[1].push_back(colour.green),
        channels[2].push_back(colour.blue);
  }
  if (channels[0].empty()) return lit ? Colour{255, 255, 255} : Colour{};
  const std::size_t middle = channels[0].size() / 2;
  for (auto& levels : channels) std::nth_element(levels.begin(), levels.begin() + middle, levels.end());
  return {channels[0][middle], channels[1][middle], channels[2][middle]};
}

/// The line of colours through a picture's dark and light ones.
class Blends {
 public:
  Blends(Colour darker, Colour lighter)
      : dark(darker),
        light(lighter),
        along_(plus(vector_of(light), -1, vector_of(dark))),
        hue_(chroma(vector_of(dark), vector_of(light))) {
    if (dark == light) along_ = {1, 1, 1};
    along_ = plus({}, 1 / std::sqrt(dot(along_, along_)), along_);
  }

  /// How `colour` differs from the nearest of them. A grey never differs: it is a title or a shadow.
  [[nodiscard]] Vector tint(Colour colour) const {
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    if (most - least < tinted) return {};
    const Vector offset = plus(vector_of(colour), -1, vector_of(dark));
    return plus(offset, -dot(offset, along_), along_);
  }

  /// Whether `colour` is fit for a mark's heart. Compression strews stray tints along coloured walls, the
  /// strongest of them in the walls' own hue.
  [[nodiscard]] bool is_vivid(Colour colour) const {
    const double colourfulness = std::sqrt(dot(hue_, hue_));
    const bool like_walls =
        colourfulness > tinted && same_hue(hue_, chroma(vector_of(colour), vector_of(light)));
    return strength(colour) >= vivid + (like_walls ? 60 : 0.45 * colourfulness);
  }

  [[nodiscard]] double strength(Colour colour) const {
    const Vector off = tint(colour);
    return std::sqrt(dot(off, off));
  }

  Colour dark;
  Colour light;

 private:
  Vector along_;
  Vector hue_;
};

Grid tinted_pixels(const Image& image, const Blends& blends) {
  Grid mask(image.width, image.height, false);
  const auto is_tinted = [&](Colour colour) { return blends.strength(on_paper(colour)) > tinted; };
  if (!image.palette.empty() && std::none_of(image.palette.begin(), image.palette.end(), is_tinted))
    return mask;
  Colour last = image.at(0, 0);
  bool verdict = is_tinted(last);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (const Colour colour = image.at(x, y); colour != last) verdict = is_tinted(last = colour);
      if (verdict) GridBits::fill(mask, {x, y}, true);
    }
  }
  return mask;
}

struct Blot {
  std::vector<Cell> cells;
  Cell least;
  Cell most;
  Colour heart;
  Vector hue;

  [[nodiscard]] int extent() const { return std::max(most.x - least.x, most.y - least.y) + 1; }
};

/// The mark within a tinted patch, if it has one. Compression smears a mark's tint on to the walls beside it,
/// which stay walls: they are darker than so weak a blend of the mark would be.
std::optional<Blot> blot_in(const Patch& patch, const Image& image, const Blends& blends) {
  const auto colour_at = [&](Cell cell) { return on_paper(image.at(cell.x, cell.y)); };
  std::vector<Cell> cells = patch.cells();
  const Colour heart = colour_at(*std::max_element(cells.begin(), cells.end(), [&](Cell a, Cell b) {
    return blends.strength(colour_at(a)) < blends.strength(colour_at(b));
  }));
  if (!blends.is_vivid(heart)) return std::nullopt;
  const int paper = grey_of(blends.light);
  const int darkest = std::min(grey_of(heart), (grey_of(heart) + grey_of(blends.dark)) / 2);
  std::erase_if(cells, [&](Cell cell) {
    const double share = blends.strength(colour_at(cell)) / blends.strength(heart);
    const double blended = paper + share * (grey_of(heart) - paper);
    return share < 0.5 && grey_of(colour_at(cell)) < (share < 0.35 ? blended - 25 : darkest);
  });
  return Blot{std::move(cells), patch.least, patch.most, heart, blends.tint(heart)};
}

/// Joins `blot` to `other` if they share a hue and the space between is narrower than either. Single pixels,
/// which are whole cells, never join.
bool absorb(Blot& other, const Blot& blot) {
  const int apart = std::max({blot.least.x - other.most.x, other.least.x - blot.most.x,
                              blot.least.y - other.most.y, other.least.y - blot.most.y});
  if (!same_hue(other.hue, blot.hue) || 2 * apart > std::min(other.extent(), blot.extent())) return false;
  other.cells.insert(other.cells.end(), blot.cells.begin(), blot.cells.end());
  other.least = {std::min(other.least.x, blot.least.x), std::min(other.least.y, blot.least.y)};
  other.most = {std::max(other.most.x, blot.most.x), std::max(other.most.y, blot.most.y)};
  return true;
}

}  // namespace

std::vector<ColourMark> find_colour_marks(const Image& image, const Grid& light) {
  if (image.palette.size() == 1 || image.palette.size() == 2) return {};
  const Blends blends(usual_colour(image, light, false), usual_colour(image, light, true));
  std::vector<Blot> blots;
  std::size_t largest = 0;
  for (const Patch& patch : patches_of(tinted_pixels(image, blends), Touch::corners)) {
    std::optional<Blot> blot = blot_in(patch, image, blends);
    if (!blot) continue;
    if (blots.size() == most_blots) return {};
    largest = std::max(largest, blot->cells.size());
    blots.push_back(std::move(*blot));
  }
  std::erase_if(blots, [&](const Blot& blot) { return blot.cells.size() * 50 < largest; });
  for (std::size_t i = 0; i < blots.size(); ++i) {
    for (std::size_t j = i + 1; j < blots.size(); ++j) {
      if (absorb(blots[i], blots[j]))
        blots.erase(blots.begin() + static_cast<std::ptrdiff_t>(std::exchange(j, i)));
    }
  }
  // Beside two strong marks, a faint blot is the ghost of one.
  std::vector<double> strengths;
  strengths.reserve(blots.size());
  for (const Blot& blot : blots) strengths.push_back(blends.strength(blot.heart));
  std::sort(strengths.begin(), strengths.end(), std::greater());
  if (blots.size() > 2) {
    std::erase_if(blots, [&](const Blot& blot) { return blends.strength(blot.heart) < 0.6 * strengths[1]; });
  }
  std::vector<ColourMark> marks;
  for (Blot& blot : blots) {
    const Colour heart = blot.heart;
    marks.push_back({std::move(blot.cells), blot.extent(),
                     heart.green > heart.red + 30 && heart.green > heart.blue + 15});
  }
  return marks;
}

}  // namespace gridwalk::detail
