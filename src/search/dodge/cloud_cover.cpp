#include "search/dodge/cloud_cover.hpp"

#include <algorithm>

#include "core/layers.hpp"
#include "core/wind.hpp"

namespace gridwalk::detail {
namespace {

bool has_clouds(const Clouds& clouds, Wind wind) {
  for (int y = 0; y < clouds.height(); ++y) {
    for (int word = 0; 64 * word < clouds.width(); ++word) {
      if (cloud_bits(clouds.sky(wind), y, word) != 0) return true;
    }
  }
  return false;
}

bool has_clouds_either_way(const Clouds& clouds, Wind wind) {
  return has_clouds(clouds, wind) || has_clouds(clouds, opposite(wind));
}

/// Adds 64 bits to a tape from bit `at` on.
void lay(std::uint64_t bits, std::uint64_t* tape, std::size_t at) {
  tape[at / 64] |= bits << at % 64;
  tape[at / 64 + 1] |= bits >> 1 >> (63 - at % 64);
}

}  // namespace

CloudCover::CloudCover(const Grid& floor, const Clouds& clouds, bool swap, Lanes lanes)
    : floor_(floor),
      clouds_(clouds),
      wraps_(clouds.wrap() != Wrap::none),
      margin_(clouds.wrap() == Wrap::inside_frame ? 1 : 0),
      across_(std::max(1, floor.width() - 2 * margin_)),
      down_(std::max(1, floor.height() - 2 * margin_)),
      has_row_clouds_(lanes != Lanes::columns && has_clouds_either_way(clouds, Wind::east)),
      has_column_clouds_(lanes != Lanes::rows && has_clouds_either_way(clouds, Wind::south)),
      tape_words_(2 * GridBits::stride(floor) + 1),
      west_(make_tape(Wind::west)),
      east_(make_tape(Wind::east)),
      inside_(GridBits::stride(floor), ~std::uint64_t{0}),
      cloudless_(inside_),
      moment_(floor, swap) {
  if (margin_ == 0) return;
  for (const int x : {0, floor.width() - 1}) inside_[x / 64] &= ~(std::uint64_t{1} << x % 64);
}

// The window slides from the tape's first half to its second for west clouds, and back for east ones. Clouds
// that wrap are on both halves; others are only where the window starts.
std::vector<std::uint64_t> CloudCover::make_tape(Wind wind) const {
  if (!has_row_clouds_) return std::vector<std::uint64_t>(tape_words_);
  std::vector<std::uint64_t> tapes(tape_words_ * floor_.height());
  for (int y = 0; y < floor_.height(); ++y) {
    std::uint64_t* tape = &tapes[y * tape_words_];
    for (int x = 0; x < floor_.width(); x += 64) {
      const std::uint64_t bits = cloud_bits(clouds_.sky(wind), y, x / 64);
      if (wraps_ || wind == Wind::west) lay(bits, tape, x);
      if (wraps_ || wind == Wind::east) lay(bits, tape, static_cast<std::size_t>(x) + across_);
    }
  }
  return tapes;
}

CloudLayers CloudCover::layers_at(std::int64_t minute) const {
  const auto moved = [&](std::int64_t lap) {
    return static_cast<int>(wraps_ ? minute % lap : std::min(minute, lap));
  };
  const auto columns = [&](Wind wind, int offset) {
    return ColumnClouds{.sky = GridBits::row(clouds_.sky(wind), 0),
                        .stride = std::ssize(cloudless_),
                        .cloudless = cloudless_.data(),
                        .top = margin_,
                        .rows = has_column_clouds_ ? down_ : 0,
                        .offset = offset,
                        .wraps = wraps_};
  };
  const auto tape_stride = static_cast<std::ptrdiff_t>(has_row_clouds_ ? tape_words_ : 0);
  const int across = moved(across_);
  const int down = moved(down_);
  return {.north = columns(Wind::north, down),
          .south = columns(Wind::south, -down),
          .west = {west_.data(), tape_stride, across},
          .east = {east_.data(), tape_stride, across_ - across},
          .inside = inside_.data()};
}

const Moment& CloudCover::at(std::int64_t minute, Box box) {
  const CloudLayers layers = layers_at(minute);
  // Going down one minute and up the next starts each on the rows that are still in the cache.
  constexpr int band = 64;
  const int bands = (box.bottom - box.top + band - 1) / band;
  for (int i = 0; i < bands; ++i) {
    const int top = box.top + band * (minute % 2 == 0 ? i : bands - 1 - i);
    uncover(floor_, layers, {box.left, top, box.right, std::min(top + band, box.bottom)}, moment_.open,
            kernels_);
  }
  if (!moment_.swap && minute > 0) bar_swaps(layers_at(minute - 1), box);
  return moment_;
}

// A step is head-on if the cell that it enters held a cloud going the other way, unless that cloud wraps
// instead of coming out to meet the walker.
void CloudCover::bar_swaps(const CloudLayers& before, Box box) {
  const int first = box.first_word();
  const int end = first + box.words();
  const std::uint64_t* const inside = before.inside;
  for (int y = box.top; y < box.bottom; ++y) {
    const auto bar = [&](Wind step, auto clouds_in) {
      std::uint64_t* const barred = moment_.barred(step).row(y);
      for (int i = first; i < end; ++i) barred[i] = clouds_in(i);
    };
    const std::uint64_t* const north = y == margin_ ? cloudless_.data() : before.north.row(y);
    const std::uint64_t* const south = y == margin_ + down_ - 1 ? cloudless_.data() : before.south.row(y);
    bar(Wind::north, [=](int i) { return ~south[i]; });
    bar(Wind::south, [=](int i) { return ~north[i]; });
    bar(Wind::west, [=, east = before.east.row(y)](int i) { return east[i] & inside[i]; });
    bar(Wind::east, [=, west = before.west.row(y)](int i) { return west[i] & inside[i]; });
    if (!has_row_clouds_) continue;
    moment_.barred(Wind::west).set({margin_ + across_ - 1, y}, false);
    moment_.barred(Wind::east).set({margin_, y}, false);
  }
}

std::int64_t CloudCover::settles() const {
  return wraps_ ? 0 : std::max(has_row_clouds_ ? across_ : 0, has_column_clouds_ ? down_ : 0);
}

std::int64_t CloudCover::period() const {
  return wraps_ ? common_period(has_row_clouds_ ? across_ : 1, has_column_clouds_ ? down_ : 1) : 1;
}

std::int64_t CloudCover::clear_from(Cell cell) const {
  for (std::int64_t minute = std::max(across_, down_); minute > 0; --minute) {
    for (const Wind wind : winds) {
      if (!(is_vertical(wind) ? has_column_clouds_ : has_row_clouds_)) continue;
      const std::optional<Cell> origin = clouds_.drift(cell, opposite(wind), minute - 1);
      if (origin && !clouds_.sky(wind).is_open(*origin)) return wraps_ ? forever : minute;
    }
  }
  return 0;
}

std::vector<std::unique_ptr<Obstacles>> CloudCover::parts() const {
  std::vector<std::unique_ptr<Obstacles>> parts;
  if (period() <= std::max(across_, down_)) return parts;
  for (const Lanes lanes : {Lanes::rows, Lanes::columns}) {
    parts.push_back(std::make_unique<CloudCover>(floor_, clouds_, moment_.swap, lanes));
  }
  return parts;
}

}  // namespace gridwalk::detail
