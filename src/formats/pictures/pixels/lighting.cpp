// The paper's level is measured in blocks that show both paper and ink. A block of one shade could be either,
// so it counts as paper only if it is nearly as light as the paper beside it.

#include "formats/pictures/pixels/lighting.hpp"

#include <algorithm>
#include <array>

namespace gridwalk::detail {
namespace {

constexpr int blocks = 12;
constexpr int least_block = 12;

/// The paper's level in each block, row by row, or 0 for unknown.
using Levels = std::array<double, blocks * blocks>;

struct Block {
  int lightest = 0;
  int median = 0;
  bool inked = false;
};

int edge(int block, int size) { return static_cast<int>(std::int64_t{block} * size / blocks); }

Block measure(const std::vector<std::uint8_t>& greys, int width, int height, int column, int row) {
  std::array<std::int64_t, 256> histogram{};
  std::int64_t count = 0;
  for (int y = edge(row, height); y < edge(row + 1, height); ++y) {
    for (int x = edge(column, width); x < edge(column + 1, width); ++x, ++count) {
      ++histogram[greys[static_cast<std::size_t>(y) * width + x]];
    }
  }
  const auto level_at = [&](std::int64_t rank) {
    int level = 0;
    while ((rank -= histogram[level]) >= 0) ++level;
    return level;
  };
  const int ink = level_at(count / 50);
  const int paper = level_at(count * 9 / 10);
  return {paper, level_at(count / 2),
          paper - ink > 24 && ink < 0.7 * paper && level_at(count / 2) > 0.8 * paper};
}

/// Whether block `i` is inked, and so are others round it on like paper. One alone is a thing on the desk.
bool is_on_drawing(const std::array<Block, blocks * blocks>& measured, int i) {
  int alike = 0;
  for (int y = std::max(i / blocks - 1, 0); y <= std::min(i / blocks + 1, blocks - 1); ++y) {
    for (int x = std::max(i % blocks - 1, 0); x <= std::min(i % blocks + 1, blocks - 1); ++x) {
      const Block& other = measured[y * blocks + x];
      alike += other.inked && 4 * std::abs(other.lightest - measured[i].lightest) < other.lightest ? 1 : 0;
    }
  }
  return measured[i].inked && alike > 2;
}

/// Spreads the known levels outward, a ring of blocks at a time.
void fill_in(Levels& levels, const std::array<Block, blocks * blocks>& measured) {
  while (std::count(levels.begin(), levels.end(), 0) > 0) {
    const Levels before = levels;
    for (int i = 0; i < blocks * blocks; ++i) {
      if (before[i] > 0) continue;
      const int column = i % blocks;
      const double beside = std::max({column > 0 ? before[i - 1] : 0, column + 1 < blocks ? before[i + 1] : 0,
                                      i >= blocks ? before[i - blocks] : 0,
                                      i + blocks < blocks * blocks ? before[i + blocks] : 0});
      levels[i] = beside > 0 && measured[i].lightest > 0.75 * beside ? measured[i].lightest : beside;
    }
  }
}

/// Reads between the blocks' middles, at `position` of `size` pixels.
template <class At>
double interpolate(int position, int size, At at) {
  const double place = std::clamp((position + 0.5) * blocks / size - 0.5, 0.0, blocks - 1.0);
  const int before = std::min(static_cast<int>(place), blocks - 2);
  return at(before) + (place - before) * (at(before + 1) - at(before));
}

/// Scales `greys` so that each block's level becomes `to`.
void scale(std::vector<std::uint8_t>& greys, int width, int height, const Levels& levels, int to) {
  std::uint8_t* grey = greys.data();
  for (int y = 0; y < height; ++y) {
    std::array<double, blocks> across{};
    for (int i = 0; i < blocks; ++i)
      across[i] = interpolate(y, height, [&](int row) { return levels[row * blocks + i]; });
    for (int x = 0; x < width; ++x, ++grey) {
      const double level = interpolate(x, width, [&](int column) { return across[column]; });
      *grey = static_cast<std::uint8_t>(std::min(255.0, *grey * to / level));
    }
  }
}

}  // namespace

bool even_out_lighting(std::vector<std::uint8_t>& greys, int width, int height) {
  if (std::min(width, height) < blocks * least_block) return false;
  std::array<Block, blocks * blocks> measured;
  Levels levels{};
  std::vector<double> known;
  for (int i = 0; i < blocks * blocks; ++i) {
    measured[i] = measure(greys, width, height, i % blocks, i / blocks);
  }
  for (int i = 0; i < blocks * blocks; ++i) {
    if (is_on_drawing(measured, i)) known.push_back(levels[i] = measured[i].lightest);
  }
  std::sort(known.begin(), known.end());
  if (known.size() < blocks || known[known.size() / 8] > 0.85 * known[known.size() * 7 / 8]) return false;
  fill_in(levels, measured);
  scale(greys, width, height, levels, 255);
  return true;
}

std::vector<std::uint8_t> against_surroundings(const std::vector<std::uint8_t>& greys, int width,
                                               int height) {
  if (std::min(width, height) < blocks * least_block) return {};
  Levels levels{};
  for (int i = 0; i < blocks * blocks; ++i)
    levels[i] = std::max(16, measure(greys, width, height, i % blocks, i / blocks).median);
  // A drawing has a flat colour or two, and only a photograph has a slope.
  Levels sorted = levels;
  std::sort(sorted.begin(), sorted.end());
  if (std::unique(sorted.begin(), sorted.end()) - sorted.begin() < 2 * blocks) return {};
  std::vector<std::uint8_t> shares = greys;
  scale(shares, width, height, levels, 128);
  return shares;
}

}  // namespace gridwalk::detail
