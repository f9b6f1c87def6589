// With an east wind, a row of the forecast is a run of `-1` and then, from each cloud to the next, the
// opening of the text `0 1 2 3 …`. So no number is formatted twice: rows are copied from that text.

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <memory>
#include <optional>
#include <vector>

#include "core/cloud_waits.hpp"
#include "core/wind.hpp"
#include "formats/exercises/forecast_text.hpp"
#include "formats/results/result_writer.hpp"

namespace gridwalk::detail {
namespace {

/// Eight cells, from their first cloud on. Each wait there is one digit, whatever came before.
struct Group {
  std::array<char, 16> text{};
  /// The cells before the first cloud, or all eight.
  std::uint8_t clear = 8;
  /// The wait in the cell after the group is `(before & keep) + add`.
  std::uint8_t keep = 0xFF;
  std::uint8_t add = 8;
};

constexpr std::array<Group, 256> groups = [] {
  std::array<Group, 256> table{};
  for (unsigned clouds = 1; clouds < table.size(); ++clouds) {
    Group& group = table[clouds];
    group.clear = static_cast<std::uint8_t>(std::countr_zero(clouds));
    group.keep = 0;
    for (std::size_t cell = group.clear; cell < 8; ++cell) {
      if ((clouds >> cell & 1) != 0) group.add = 0;
      group.text[2 * (cell - group.clear)] = static_cast<char>('0' + group.add++);
      group.text[2 * (cell - group.clear) + 1] = ' ';
    }
  }
  return table;
}();

/// Writes numbers, each with a space after it. Copies are of fixed sizes and may overshoot, so every buffer
/// has room to spare.
class NumberWriter {
 public:
  NumberWriter(int longest_wait, Sink& sink)
      : sink_(sink),
        prepared_(std::clamp(longest_wait, 72, most_prepared)),
        counting_(6 * prepared_ + overshoot),
        starts_(prepared_ + 1) {
    for (int wait = 0; wait < prepared_; ++wait) {
      starts_[wait + 1] =
          static_cast<std::uint32_t>(format(wait, &counting_[starts_[wait]]) - counting_.data());
    }
    for (std::size_t i = 0; i < nevers_.size(); ++i) nevers_[i] = "-1 "[i % 3];
  }

  void number(int wait) {
    make_room();
    at_ = format(wait, at_);
  }

  void never(int cells) {
    for (; cells > 0; cells -= stretch) copy(nevers_.data(), 3 * std::min(cells, stretch));
  }

  /// Writes the waits from `wait` up to `end`.
  void count(int wait, int end) {
    for (const int known = std::min(end, prepared_); wait < known;) {
      const int stop = std::min(wait + stretch, known);
      copy(&counting_[starts_[wait]], starts_[stop] - starts_[wait]);
      wait = stop;
    }
    for (; wait < end; ++wait) number(wait);
  }

  /// The same as `count(0, end)`, but quicker for the short gaps of a cloudy sky.
  void count_from_cloud(int end) {
    if (end > short_gap) return count(0, end);
    make_room();
    std::memcpy(at_, counting_.data(), 128);
    at_ += starts_[end];
  }

  /// Writes up to 64 cells, from the cloud at bit 0 to just before the last cloud. To save a branch it
  /// writes all 64, then takes back those from the last cloud on.
  void between(std::uint64_t clouds) {
    make_room();
    const char* const counting = counting_.data();
    const std::uint32_t* const starts = starts_.data();
    char* at = at_;
    std::size_t wait = 0;
    for (int shift = 0; shift < 64; shift += 8) {
      const Group& group = groups[clouds >> shift & 0xFF];
      const std::size_t clear = group.clear;
      const std::size_t from = starts[wait];
      const std::size_t size = starts[wait + clear] - from;
      wait = (wait & group.keep) + group.add;
      std::memcpy(at, counting + from, 32);
      std::memcpy(at + size, group.text.data(), 16);
      at += size + 16 - 2 * clear;
    }
    at_ = at - starts[wait];
  }

  void end_row() { at_[-1] = '\n'; }

  void flush() {
    sink_.write({buffer_.get(), at_});
    at_ = buffer_.get();
  }

 private:
  static constexpr int most_prepared = 100'000;
  /// The most numbers copied at once.
  static constexpr int stretch = 512;
  /// So many numbers fill 128 bytes.
  static constexpr int short_gap = 46;
  static constexpr std::size_t overshoot = 64;
  static constexpr std::ptrdiff_t batch = 1 << 17;

  static char* format(int wait, char* at) {
    at = std::to_chars(at, at + 11, wait).ptr;
    *at = ' ';
    return at + 1;
  }

  void make_room() {
    if (at_ - buffer_.get() >= batch) flush();
  }

  void copy(const char* text, std::size_t size) {
    make_room();
    if (size <= overshoot) {
      std::memcpy(at_, text, overshoot);
    } else {
      std::memcpy(at_, text, size);
    }
    at_ += size;
  }

  Sink& sink_;
  int prepared_;
  /// `0 1 2 3 …`, and where each number starts in it.
  std::vector<char> counting_;
  std::vector<std::uint32_t> starts_;
  std::array<char, 3 * stretch> nevers_;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(batch + 6 * stretch + overshoot);
  char* at_ = buffer_.get();
};

/// The column of the last cloud in row `y`, or -1.
int last_cloud(const Grid& sky, int y) {
  for (int word = (sky.width() - 1) / 64; word >= 0; --word) {
    if (const std::uint64_t clouds = cloud_bits(sky, y, word))
      return 64 * word + 63 - std::countl_zero(clouds);
  }
  return -1;
}

/// Writes from the cloud at bit 0 to just before the last cloud. A few clouds are quicker one at a time.
void write_between_clouds(std::uint64_t clouds, NumberWriter& out) {
  std::uint64_t many = clouds;
  for (int few = 0; few < 7; ++few) many &= many - 1;
  if (many != 0) return out.between(clouds);
  while (clouds != 1) {
    const int gap = std::countr_zero(clouds - 1);
    out.count_from_cloud(gap);
    clouds >>= gap;
  }
}

void write_row_in_east_wind(const Grid& sky, int y, bool wrap, NumberWriter& out) {
  const int width = sky.width();
  const int last = last_cloud(sky, y);
  if (last < 0) return out.never(width);
  const std::uint64_t* const clear = GridBits::row(sky, y);
  int cloud = -1;
  for (int word = 0; word <= last / 64; ++word) {
    while (clear[word] == ~std::uint64_t{0}) ++word;
    const std::uint64_t clouds = cloud_bits(sky, y, word);
    const int first = 64 * word + std::countr_zero(clouds);
    if (cloud >= 0) {
      out.count_from_cloud(first - cloud);
    } else if (wrap) {
      out.count(width - last, width - last + first);
    } else {
      out.never(first);
    }
    cloud = 64 * word + 63 - std::countl_zero(clouds);
    write_between_clouds(clouds >> first % 64, out);
  }
  out.count(0, width - last);
}

}  // namespace

void write_forecast(const Grid& sky, Weather weather, Sink& sink) {
  if (sky.width() == 0) return;
  std::optional<CloudWaits> waits;
  if (weather.wind != Wind::east || sink.coloured()) waits.emplace(sky, weather);
  if (sink.coloured()) {
    return write_values_text({sky.width(), sky.height(), [&](Cell cell) { return waits->wait(cell); }}, sink);
  }
  NumberWriter out(sky.width(), sink);
  for (int y = 0; y < sky.height(); ++y) {
    if (waits) {
      for (int x = 0; x < sky.width(); ++x) out.number(waits->wait({x, y}));
    } else {
      write_row_in_east_wind(sky, y, weather.wrap, out);
    }
    out.end_row();
  }
  out.flush();
}

}  // namespace gridwalk::detail
