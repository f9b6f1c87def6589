// A cell is clear when the disc around it is all open. The disc is a stack of rows that narrow away from its
// middle, so a row of answers comes from one running AND: take in the next pair of grid rows, then shrink
// what has been gathered by the difference in width. Each grid row ends up shrunk by exactly its own
// half-width.

#include "search/graph/clearance.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "core/layers.hpp"

namespace gridwalk::detail {
namespace {

/// Exactly the radius is too close, even when it came out a hair short, as 0.15 m / 0.05 m does.
constexpr double rounding = 1 + 1e-9;

std::vector<int> half_widths(double radius, int shorter_side) {
  if (2 * radius > shorter_side + 1.0) return {};
  const auto square = static_cast<std::int64_t>(radius * radius * rounding);
  std::vector<int> widths;
  auto half = static_cast<std::int64_t>(radius) + 1;
  for (std::int64_t dy = 0; dy * dy <= square; ++dy) {
    while (half * half + dy * dy > square) --half;
    widths.push_back(static_cast<int>(half));
  }
  return widths;
}

/// Keeps the bits that have a set bit on both sides.
void shrink(std::span<std::uint64_t> row) {
  std::uint64_t before = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::uint64_t word = row[i];
    const std::uint64_t after = i + 1 < row.size() ? row[i + 1] : 0;
    row[i] = word & (word << 1 | before >> 63) & (word >> 1 | after << 63);
    before = word;
  }
}

}  // namespace

Clearance::Clearance(const Grid& grid, double radius) : grid_(grid), radius_(radius) { rebuild(); }

void Clearance::catch_up() {
  const History& history = GridBits::history(grid_);
  if (seen_ == history.revision()) return;
  const double span = 2.0 * static_cast<double>(half_widths_.size());
  const double patches = static_cast<double>(history.revision().edits - seen_.edits) * span * (2 * span + 64);
  const bool few = patches <= 4096 + static_cast<double>(grid_.width()) * grid_.height();
  if (!few || !history.replay(seen_, [this](Cell cell) { refresh_around(cell); })) rebuild();
  seen_ = history.revision();
}

void Clearance::rebuild() {
  const auto stride = static_cast<int>(GridBits::stride(grid_));
  half_widths_ = half_widths(radius_, std::min(grid_.width(), grid_.height()));
  row_.resize(stride);
  Grid clear(grid_.width(), grid_.height(), false);
  const int reach = static_cast<int>(half_widths_.size()) - 1;
  for (int y = reach; reach >= 0 && y < grid_.height() - reach; ++y) {
    erode(y, 0, stride);
    std::copy(row_.begin(), row_.end(), GridBits::fill_row(clear, y));
  }
  clear_ = std::move(clear);
  seen_ = GridBits::history(grid_).revision();
}

void Clearance::refresh_around(Cell cell) {
  if (half_widths_.empty()) return;
  const int reach = half_widths_.front();
  const auto word_at = [&](int dx) { return std::clamp(cell.x + dx, 0, grid_.width() - 1) / 64; };
  // The margin keeps the false edge of the window out of reach of the words that are read from it.
  const int first = word_at(-2 * reach - 63);
  const int words = word_at(2 * reach + 63) - first + 1;
  const int last_row = std::min(cell.y + reach, grid_.height() - 1 - reach);
  for (int y = std::max(cell.y - reach, reach); y <= last_row; ++y) {
    erode(y, first, words);
    for (int word = word_at(-reach); word <= word_at(reach); ++word) {
      std::uint64_t changed = row_[word - first] ^ GridBits::row(clear_, y)[word];
      for (; changed != 0; changed &= changed - 1) {
        const Cell at{64 * word + std::countr_zero(changed), y};
        clear_.set_open(at, !clear_.is_open(at));
      }
    }
  }
}

void Clearance::erode(int y, int first_word, int words) {
  const std::span<std::uint64_t> row = std::span{row_}.first(words);
  std::fill(row.begin(), row.end(), ~std::uint64_t{0});
  const auto rows = static_cast<int>(half_widths_.size());
  for (int dy = 0; dy < rows; ++dy) {
    const std::uint64_t* above = GridBits::row(grid_, y - dy) + first_word;
    const std::uint64_t* below = GridBits::row(grid_, y + dy) + first_word;
    for (int i = 0; i < words; ++i) row[i] &= above[i] & below[i];
    const int next_half = dy + 1 < rows ? half_widths_[dy + 1] : 0;
    for (int half = half_widths_[dy]; half > next_half; --half) shrink(row);
  }
}

}  // namespace gridwalk::detail
