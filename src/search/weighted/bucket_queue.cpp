#include "search/weighted/bucket_queue.hpp"

#include <bit>
#include <limits>
#include <utility>

namespace gridwalk::detail {
namespace {

/// A horizon that sends every key to the heap.
constexpr double closed = -std::numeric_limits<double>::infinity();

}  // namespace

void BucketQueue::reserve(std::size_t items) {
  pool_.reserve(items);
  heap_.reserve(items);
}

void BucketQueue::restart(double width) {
  for (; used_words_ != 0; used_words_ &= used_words_ - 1) {
    const int word = std::countr_zero(used_words_);
    for (; used_[word] != 0; used_[word] &= used_[word] - 1) {
      heads_[64 * word + std::countr_zero(used_[word])] = none;
    }
  }
  pool_.resize(1);
  heap_.clear();
  round_ = free_ = none;
  per_width_ = 1 / width;
  exact_ = false;
  // The first key to be taken fixes the origin.
  horizon_ = closed;
}

void BucketQueue::be_exact() {
  exact_ = true;
  horizon_ = closed;
}

void BucketQueue::grow() {
  free_ = static_cast<std::uint32_t>(pool_.size());
  pool_.emplace_back();
}

void BucketQueue::postpone(double key, Item item) {
  heap_.push_back({key, item});
  std::push_heap(heap_.begin(), heap_.end());
}

std::size_t BucketQueue::gap() const {
  const auto first = static_cast<std::size_t>(static_cast<std::int64_t>(now_)) % buckets;
  if (const std::uint64_t used = used_[first / 64] >> first % 64; used != 0) return std::countr_zero(used);
  if (used_words_ == 0) return buckets;
  const auto next = static_cast<int>(first / 64 + 1);
  const std::size_t word = (next + std::countr_zero(std::rotr(used_words_, next))) % used_.size();
  return (64 * word + std::countr_zero(used_[word]) - first) % buckets;
}

void BucketQueue::move_to(double rank) {
  now_ = rank;
  if (!exact_) horizon_ = rank + buckets;
}

void BucketQueue::take_from_heap() {
  if (free_ == none) grow();
  round_ = std::exchange(free_, pool_[free_].next);
  std::pop_heap(heap_.begin(), heap_.end());
  pool_[round_] = heap_.back().item;
  heap_.pop_back();
}

bool BucketQueue::next_round() {
  const std::size_t ahead = gap();
  if (ahead == buckets) {
    if (heap_.empty()) return false;
    origin_ = heap_.front().key;
    move_to(0);
    take_from_heap();
    return true;
  }
  const double rank = now_ + static_cast<double>(static_cast<int>(ahead));
  if (!heap_.empty() && (heap_.front().key - origin_) * per_width_ < rank) {
    take_from_heap();
    return true;
  }
  move_to(rank);
  const auto bucket = static_cast<std::size_t>(static_cast<std::int64_t>(rank)) % buckets;
  round_ = std::exchange(heads_[bucket], none);
  used_[bucket / 64] &= ~(std::uint64_t{1} << bucket % 64);
  used_words_ &= ~(std::uint32_t{used_[bucket / 64] == 0} << bucket / 64);
  return true;
}

}  // namespace gridwalk::detail
