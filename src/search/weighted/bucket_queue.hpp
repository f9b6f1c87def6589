#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/machine/compiler.hpp"

namespace gridwalk::detail {

/// Gives back items in nearly the order of their keys, in O(1) each. Keys within a bucket's width of each
/// other may come in any order, so it suits searches that correct themselves.
///
/// A ring of buckets holds the near keys and a heap the rest. A bucket is taken whole, and what is pushed to
/// it meanwhile waits for the next round, which bounds the corrections as in Bellman and Ford's method.
class BucketQueue {
 public:
  struct Item {
    double cost = 0;
    std::uint32_t index = 0;
    /// The queue's own link.
    std::uint32_t next = 0;
  };

  void reserve(std::size_t items);

  /// Empties the queue, and sets the width of a bucket.
  void restart(double width);

  /// Keeps the items pushed from now on in exact order, in O(log n) each.
  void be_exact();
  [[nodiscard]] bool is_exact() const { return exact_; }

  GRIDWALK_INLINE void push(double key, double cost, std::uint32_t index) {
    const double rank = (key - origin_) * per_width_;
    if (!(rank < horizon_)) [[unlikely]]
      return postpone(key, {cost, index});
    const auto bucket = static_cast<std::size_t>(static_cast<std::int64_t>(std::max(rank, now_))) % buckets;
    if (free_ == none) [[unlikely]]
      grow();
    const std::uint32_t slot = free_;
    free_ = pool_[slot].next;
    pool_[slot] = {cost, index, heads_[bucket]};
    heads_[bucket] = slot;
    used_[bucket / 64] |= std::uint64_t{1} << bucket % 64;
    used_words_ |= 1U << bucket / 64;
  }

  /// Pushes an item to be taken before all others. Its key is no more than that of the last one taken.
  void push_front(double cost, std::uint32_t index) {
    if (free_ == none) [[unlikely]]
      grow();
    const std::uint32_t slot = free_;
    free_ = pool_[slot].next;
    pool_[slot] = {cost, index, round_};
    round_ = slot;
  }

  /// False when the queue is empty.
  [[nodiscard]] bool pop(Item& item) {
    if (round_ == none && !next_round()) return false;
    const std::uint32_t slot = round_;
    item = pool_[slot];
    round_ = item.next;
    pool_[slot].next = free_;
    free_ = slot;
    return true;
  }

 private:
  static constexpr std::size_t buckets = 2048;
  static constexpr std::uint32_t none = 0;

  struct Far {
    double key = 0;
    Item item;

    /// Makes the standard heap give the least key, and settles ties alike in every standard library.
    bool operator<(const Far& other) const {
      return key != other.key ? key > other.key : item.index > other.item.index;
    }
  };

  void grow();
  void postpone(double key, Item item);
  bool next_round();
  void take_from_heap();
  void move_to(double rank);
  /// How many buckets ahead the first one in use is, or `buckets` if none is.
  [[nodiscard]] std::size_t gap() const;

  /// A key's rank is its distance from `origin_` in buckets. The ring holds those from `now_` to `horizon_`.
  double origin_ = 0;
  double per_width_ = 1;
  double now_ = 0;
  double horizon_ = 0;
  bool exact_ = false;
  std::uint32_t round_ = none;
  std::uint32_t free_ = none;
  std::vector<Item> pool_;
  std::vector<Far> heap_;
  /// A bit for each bucket in use, and one for each word of those that is not 0.
  std::array<std::uint64_t, buckets / 64> used_{};
  std::uint32_t used_words_ = 0;
  static_assert(buckets == 64 * 32);
  std::array<std::uint32_t, buckets> heads_{};
};

}  // namespace gridwalk::detail
