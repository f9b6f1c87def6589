#include "search/fields/round_queue.hpp"

#include <algorithm>
#include <tuple>

namespace gridwalk::detail {
namespace {

bool spreads_later(const SpreadCell& a, const SpreadCell& b) {
  return std::tie(a.value, a.steps, a.index) > std::tie(b.value, b.steps, b.index);
}

}  // namespace

void RoundQueue::restart(double width) {
  for (int ahead = 0; in_ring_ > 0 && ahead < buckets; ++ahead) bucket(ahead).clear();
  heap_.clear();
  in_ring_ = 0;
  per_width_ = 1 / width;
  origin_ = turns_ = 0;
  exact_ = false;
}

int RoundQueue::rank_of(double value) const {
  const double rank = (value - origin_) * per_width_ - turns_;
  // A rank that is not a number goes to the heap.
  const double near = rank < buckets ? rank : buckets;
  return static_cast<int>(near > 0 ? near : 0);
}

void RoundQueue::push(std::span<const SpreadCell> cells) {
  for (std::size_t count = 0; !cells.empty(); cells = cells.subspan(count)) {
    count = std::min(cells.size(), ranks_.size());
    for (std::size_t i = 0; i < count; ++i) ranks_[i] = exact_ ? buckets : rank_of(cells[i].value);
    in_ring_ += count;
    for (std::size_t i = 0; i < count; ++i) {
      if (ranks_[i] < buckets) [[likely]] {
        bucket(ranks_[i]).push_back(cells[i]);
        continue;
      }
      --in_ring_;
      heap_.push_back(cells[i]);
      std::push_heap(heap_.begin(), heap_.end(), spreads_later);
    }
  }
}

SpreadCell RoundQueue::pop_heap() {
  std::pop_heap(heap_.begin(), heap_.end(), spreads_later);
  const SpreadCell cell = heap_.back();
  heap_.pop_back();
  return cell;
}

std::span<const SpreadCell> RoundQueue::next_round() {
  round_.clear();
  if (in_ring_ == 0) {
    if (heap_.empty()) return {};
    origin_ = round_.emplace_back(pop_heap()).value;
    turns_ = 0;
    return round_;
  }
  // Where the front is narrow, as in a maze, a round takes several buckets, and few values need correcting.
  for (int spanned = 0;; ++first_, ++turns_) {
    while (!exact_ && !heap_.empty() && rank_of(heap_.front().value) < buckets) {
      const SpreadCell cell = pop_heap();
      push({&cell, 1});
    }
    std::vector<SpreadCell>& taken = bucket(0);
    in_ring_ -= taken.size();
    if (round_.empty()) {
      round_.swap(taken);
    } else {
      round_.insert(round_.end(), taken.begin(), taken.end());
      taken.clear();
    }
    if (!round_.empty() && (round_.size() >= 24 || ++spanned == 8 || in_ring_ == 0)) return round_;
  }
}

}  // namespace gridwalk::detail
