#include "render/raster/quantiser.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "render/raster/raster.hpp"
#include "render/scene/palette.hpp"

namespace gridwalk::detail {
namespace {

/// A photograph has too many colours to weigh them all.
constexpr std::size_t most_samples = 1 << 16;
constexpr int cache_bits = 18;

std::uint32_t key_of(Colour colour) { return std::bit_cast<std::uint32_t>(colour); }

Colour opaque(Colour colour) { return over(colour, colours::paper, colour.alpha); }

/// Squared, and weighted roughly as the eye weighs the channels.
int distance(Colour a, Colour b) {
  const auto square = [](int difference) { return difference * difference; };
  return 3 * square(a.red - b.red) + 4 * square(a.green - b.green) + 2 * square(a.blue - b.blue);
}

/// Calls `visit(colour, first, length)` for each run of one colour.
template <class Visit>
void each_run(std::span<const Colour> row, Visit visit) {
  for (std::size_t first = 0, end = 0; first < row.size(); first = end) {
    while (end < row.size() && key_of(row[end]) == key_of(row[first])) ++end;
    visit(row[first], first, end - first);
  }
}

}  // namespace

void Quantiser::sample(std::span<const Colour> row) {
  each_run(row, [this](Colour colour, std::size_t, std::size_t length) {
    const std::uint32_t key = key_of(colour);
    const std::uint32_t coarse = key_of(colour) | key_of({7, 7, 7, 7});
    counts_[counts_.size() < most_samples ? key : coarse] += static_cast<std::int64_t>(length);
  });
}

void Quantiser::choose(std::vector<Colour> exact) {
  struct Candidate {
    Colour colour;
    double weight;
    int error;
  };
  palette_ = std::move(exact);
  std::vector<Candidate> candidates;
  candidates.reserve(counts_.size());
  for (const auto& [key, count] : counts_) {
    const Colour colour = opaque(std::bit_cast<Colour>(key));
    const int error = palette_.empty() ? 1 << 20 : distance(colour, palette_[nearest(colour)]);
    candidates.push_back({colour, std::sqrt(static_cast<double>(count)), error});
  }
  const auto need = [](const Candidate& c) { return std::pair(c.weight * c.error, key_of(c.colour)); };
  while (palette_.size() < most_colours && !candidates.empty()) {
    const Candidate worst =
        *std::max_element(candidates.begin(), candidates.end(),
                          [&](const auto& a, const auto& b) { return need(a) < need(b); });
    if (worst.error == 0) break;
    palette_.push_back(worst.colour);
    for (Candidate& other : candidates)
      other.error = std::min(other.error, distance(other.colour, worst.colour));
  }
  known_.assign(std::size_t{1} << cache_bits, {palette_.front(), 0});
}

void Quantiser::map(std::span<const Colour> row, std::uint8_t* indices) {
  each_run(row, [&](Colour colour, std::size_t first, std::size_t length) {
    Known& known = known_[key_of(colour) * 0x9E3779B1U >> (32 - cache_bits)];
    if (known.colour != colour) known = {colour, nearest(opaque(colour))};
    std::fill_n(indices + first, length, known.index);
  });
}

std::uint8_t Quantiser::nearest(Colour colour) const {
  std::size_t best = 0;
  int least = distance(colour, palette_.front());
  for (std::size_t i = 1; i < palette_.size(); ++i) {
    const int next = distance(colour, palette_[i]);
    if (next < least) best = i, least = next;
  }
  return static_cast<std::uint8_t>(best);
}

}  // namespace gridwalk::detail
