#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "search/prepared/overlay/partition.hpp"
#include "search/prepared/overlay/weight.hpp"

namespace gridwalk::detail {

/// Tiles that wait for a visit, each with the least key that it has been offered.
class TileQueue {
 public:
  struct Entry {
    Weight key = 0;
    TileId tile = 0;

    /// Makes the standard heap give the least key, and settles ties alike in every standard library.
    bool operator<(const Entry& other) const {
      return key != other.key ? key > other.key : tile > other.tile;
    }
  };

  explicit TileQueue(TileId tiles) : keys_(tiles, no_weight) {}

  void offer(TileId tile, Weight key) {
    if (key >= keys_[tile]) return;
    keys_[tile] = key;
    heap_.push_back({key, tile});
    std::push_heap(heap_.begin(), heap_.end());
  }

  /// False when none is waiting.
  [[nodiscard]] bool pop(Entry& entry) {
    do {
      if (heap_.empty()) return false;
      std::pop_heap(heap_.begin(), heap_.end());
      entry = heap_.back();
      heap_.pop_back();
    } while (entry.key != keys_[entry.tile]);
    keys_[entry.tile] = no_weight;
    return true;
  }

  void clear() {
    for (const Entry& entry : heap_) keys_[entry.tile] = no_weight;
    heap_.clear();
  }

 private:
  std::vector<Weight> keys_;
  std::vector<Entry> heap_;
};

}  // namespace gridwalk::detail
