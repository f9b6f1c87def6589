#pragma once

// With an east wind, a row of the forecast is a run of `-1` and then, from each cloud to the next, the
// opening of the text `0 1 2 3 …`. So no number is formatted twice: rows are copied from that text.

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/machine/compiler.hpp"
#include "core/sink.hpp"

namespace gridwalk::detail {

/// Eight cells, from their first cloud on. Each wait there is one digit, whatever came before.
struct CloudGroup {
  std::array<char, 16> text{};
  /// The cells before the first cloud, or all eight.
  std::uint8_t clear = 8;
  /// The wait in the cell after the group is `(before & keep) + add`.
  std::uint8_t keep = 0xFF;
  std::uint8_t add = 8;
};

inline constexpr std::array<CloudGroup, 256> cloud_groups = [] {
  std::array<CloudGroup, 256> table{};
  for (unsigned clouds = 1; clouds < table.size(); ++clouds) {
    CloudGroup& group = table[clouds];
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

/// Eight cells whose waits are all of one digit. Four cells' text fills a word.
struct DigitGroup {
  /// The text, if the wait in the first cell would be 0 but for its own cloud.
  std::array<std::uint64_t, 2> text{};
  /// The digits before the first cloud, to which any more wait is added.
  std::array<std::uint64_t, 2> clear{};
};

inline constexpr std::array<DigitGroup, 256> digit_groups = [] {
  std::array<DigitGroup, 256> table{};
  for (unsigned clouds = 0; clouds < table.size(); ++clouds) {
    std::uint64_t wait = 0;
    for (int cell = 0; cell < 8; ++cell, ++wait) {
      if ((clouds >> cell & 1) != 0) wait = 0;
      table[clouds].text[cell / 4] |= (('0' + wait) | ' ' << 8) << cell % 4 * 16;
      if (cell < std::countr_zero(clouds))
        table[clouds].clear[cell / 4] |= std::uint64_t{0xFF} << cell % 4 * 16;
    }
  }
  return table;
}();

/// Writes numbers, each with a space after it. Copies are of fixed sizes and may overshoot, so every buffer
/// has room to spare.
class NumberWriter {
 public:
  /// The bytes of `0 1 2 3 …` that are copied for any short gap.
  static constexpr std::size_t opening = 160;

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
    std::memcpy(at_, counting_.data(), opening);
    at_ += starts_[end];
  }

  /// Writes from the cloud in column `from` to just before the last of `clouds`, which are columns too.
  /// `copy_opening` copies `opening` bytes.
  template <void (*copy_opening)(char*, const char*)>
  void between(int from, std::span<const int> clouds) {
    // No write can change a copy, so it stays in registers.
    std::array<char, opening> counting;
    copy_opening(counting.data(), counting_.data());
    const std::uint32_t* const starts = starts_.data();
    const char* const full = buffer_.get() + batch;
    char* at = at_;
    for (const int cloud : clouds) {
      const int gap = cloud - std::exchange(from, cloud);
      if (gap <= short_gap && at < full) [[likely]] {
        copy_opening(at, counting.data());
        at += starts[gap];
      } else {
        at_ = at;
        count(0, gap);
        at = at_;
      }
    }
    at_ = at;
  }

  /// Writes up to 64 cells, from the cloud at bit 0 to just before the last cloud. To save a branch it
  /// writes all 64, then takes back those from the last cloud on.
  void between(std::uint64_t clouds) {
    make_room();
    if (write_digits(clouds)) return;
    const char* const counting = counting_.data();
    const std::uint32_t* const starts = starts_.data();
    char* at = at_;
    std::size_t wait = 0;
    for (int shift = 0; shift < 64; shift += 8) {
      const CloudGroup& group = cloud_groups[clouds >> shift & 0xFF];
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
  /// So many numbers fill the opening.
  static constexpr int short_gap = 56;
  static constexpr std::size_t overshoot = 64;
  static constexpr std::ptrdiff_t batch = 1 << 17;

  static char* format(int wait, char* at) {
    at = std::to_chars(at, at + 11, wait).ptr;
    *at = ' ';
    return at + 1;
  }

  /// `between`, unless there are ten clear cells in a row. Then each group has its own place in the text.
  bool write_digits(std::uint64_t clouds) {
    const int last = 63 - std::countl_zero(clouds);
    clouds |= ~std::uint64_t{0} << last;
    std::uint64_t runs = ~clouds;
    for (const int more : {1, 2, 4, 2}) runs &= runs >> more;
    if (runs != 0) return false;
    char* const at = at_;
    GRIDWALK_UNROLL
    for (int shift = 0; shift < 64; shift += 8) {
      const DigitGroup& group = digit_groups[clouds >> shift & 0xFF];
      const std::uint64_t wait = shift == 0 ? 0 : std::countl_zero(clouds << (64 - shift)) + 1;
      const std::uint64_t waits = wait * 0x0001000100010001;
      const std::array text{group.text[0] + (waits & group.clear[0]),
                            group.text[1] + (waits & group.clear[1])};
      std::memcpy(at + 2 * shift, text.data(), 16);
    }
    at_ = at + 2 * last;
    return true;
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

}  // namespace gridwalk::detail
