#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

#include "search/jump/scan_lines.hpp"

namespace gridwalk::detail {

/// A distance for each cell that touches the corner of a wall, since only those can be jump points.
/// The cells are numbered by counting bits, which packs the distances tightly enough to stay in the cache.
///
/// The cells of every 32nd row and column have one too. They are *checkpoints*, where long scans pause.
class CornerTable {
 public:
  using Slot = std::uint32_t;
  static constexpr std::uint64_t unreached = std::numeric_limits<std::uint64_t>::max();
  /// A slot that belongs to no cell.
  static constexpr Slot spare = 0;
  static constexpr int spacing = 32;

  CornerTable(const ScanLines& lines, int width, int height);

  /// The slot of the corner at a position in the eastward layout.
  [[nodiscard]] Slot slot(ScanLines::Position at) const {
    const Group group = groups_[static_cast<std::uint64_t>(at) / group_size];
    const std::uint32_t before = (std::uint32_t{1} << (at & (group_size - 1))) - 1;
    return group.first + static_cast<Slot>(std::popcount(group.corners & before));
  }

  /// The steps of +1 or -1, from 1 to `spacing`, from a row or column to the next one of checkpoints.
  [[nodiscard]] static int steps_to_checkpoint(int line, int step) {
    return 1 + ((step > 0 ? -line - 2 : line) & (spacing - 1));
  }

  [[nodiscard]] Slot checkpoint_slot(Cell cell) const {
    const auto x = static_cast<Slot>(cell.x);
    const auto y = static_cast<Slot>(cell.y);
    if (y % spacing == spacing - 1) return spare + 1 + y / spacing * width_ + x;
    return first_in_columns_ + y * (width_ / spacing) + x / spacing;
  }

  [[nodiscard]] std::uint64_t& operator[](Slot slot) { return distances_[slot]; }

  /// Finds room for the corners made by an edit to `cell`, in amortised O(1).
  void update(const ScanLines& lines, Cell cell);

 private:
  static constexpr int group_size = 32;

  struct Group {
    std::uint32_t corners = 0;
    Slot first = 0;
  };

  static std::uint32_t corners_in(const ScanLines& lines, std::size_t group);
  void grow(std::size_t slots);

  Slot width_ = 0;
  Slot first_in_columns_ = 0;
  std::vector<Group> groups_;
  std::vector<std::uint64_t> distances_;
};

}  // namespace gridwalk::detail
