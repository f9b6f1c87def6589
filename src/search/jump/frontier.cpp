#include "search/jump/frontier.hpp"

#include <algorithm>
#include <limits>
#include <new>

namespace gridwalk::detail {

void Frontier::restart(std::uint64_t rank) {
  for (; used_words_ != 0; used_words_ &= used_words_ - 1) {
    const int word = std::countr_zero(used_words_);
    for (std::uint64_t& bits = used_[word]; bits != 0; bits &= bits - 1) {
      heads_[64 * word + std::countr_zero(bits)] = none;
    }
  }
  waiting_.clear();
  base_ = rank;
  count_ = 0;
  reserve(1);
  count_ = none + 1;
}

void Frontier::grow(std::size_t more) {
  const std::size_t room = std::max<std::size_t>(1024, (count_ + more) * 3 / 2);
  if (room > std::numeric_limits<Index>::max()) throw std::bad_alloc();
  waiting_.reserve(room);
  nodes_.resize(room);
  room_ = room;
}

void Frontier::postpone(Index index, std::uint64_t rank) { waiting_.push_back({rank, index}); }

bool Frontier::move_window() {
  if (waiting_.empty()) return false;
  base_ = std::numeric_limits<std::uint64_t>::max();
  for (const Waiting& node : waiting_) base_ = std::min(base_, node.rank);
  std::size_t kept = 0;
  for (const Waiting node : waiting_) {
    if (node.rank - base_ < window) {
      link(node.index, node.rank - base_);
    } else {
      waiting_[kept++] = node;
    }
  }
  waiting_.resize(kept);
  return true;
}

}  // namespace gridwalk::detail
