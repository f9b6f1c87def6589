#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/graph/terrain.hpp"

namespace gridwalk::detail {

/// A cell that a field goes on from.
struct SpreadCell {
  double value = 0;
  CellIndex index = 0;
  /// How many moves a way through it has.
  std::uint32_t steps = 0;
};

/// A bucket queue that takes and gives whole arrays of cells, so that no cell's work waits for another's.
/// Values within a few buckets of each other may come in any order. Far values wait in a heap.
class RoundQueue {
 public:
  /// Empties the queue, and sets the width of a bucket.
  void restart(double width);
  /// Gives the cells pushed from now on one at a time, by value and then by steps, in O(log n) each.
  void be_exact() { exact_ = true; }

  void push(std::span<const SpreadCell> cells);
  /// The next cells, good until the next call. Empty when the queue is.
  [[nodiscard]] std::span<const SpreadCell> next_round();

 private:
  static constexpr int buckets = 256;

  [[nodiscard]] std::vector<SpreadCell>& bucket(int ahead) { return ring_[(first_ + ahead) % buckets]; }
  /// How many buckets ahead a value belongs, or `buckets` for the heap.
  [[nodiscard]] int rank_of(double value) const;
  [[nodiscard]] SpreadCell pop_heap();

  double per_width_ = 1;
  /// The first bucket is `turns_` widths above `origin_`.
  double origin_ = 0;
  double turns_ = 0;
  unsigned first_ = 0;
  bool exact_ = false;
  std::size_t in_ring_ = 0;
  std::array<std::vector<SpreadCell>, buckets> ring_;
  std::array<int, 64> ranks_{};
  std::vector<SpreadCell> heap_;
  std::vector<SpreadCell> round_;
};

}  // namespace gridwalk::detail
