#include "search/jump/corner_table.hpp"

#include <new>

namespace gridwalk::detail {

CornerTable::CornerTable(const ScanLines& lanes, int width, int height)
    : width_(static_cast<Slot>(width)),
      first_in_columns_(spare + 1 + static_cast<Slot>(height / spacing) * width_),
      groups_(static_cast<std::size_t>(lanes.position({width - 1, height - 1}, east) / group_size + 1)) {
  std::size_t slots = first_in_columns_ + static_cast<std::size_t>(height) * (width_ / spacing);
  for (auto i = static_cast<std::size_t>(lanes.position({0, 0}, east) / group_size); i < groups_.size();
       ++i) {
    groups_[i] = {.corners = corners_in(lanes, i), .first = static_cast<Slot>(slots)};
    if (groups_[i].corners != 0) slots += static_cast<std::size_t>(std::popcount(groups_[i].corners));
  }
  // With room to spare, the table is not copied until the edits are in proportion to the map.
  distances_.reserve(slots + 4 * groups_.size());
  grow(slots);
}

/// The open cells with a wall on a diagonal and open cells on both sides of that wall.
std::uint32_t CornerTable::corners_in(const ScanLines& lanes, std::size_t group) {
  const ScanLines::Position before = static_cast<ScanLines::Position>(group) * group_size - 1;
  const std::uint64_t row = lanes.open(before);
  std::uint64_t corners = 0;
  for (const Heading side : {north, south}) {
    const std::uint64_t beside = lanes.open(before + lanes.stride(east, side));
    const std::uint64_t walls = row & ~beside;
    corners |= row & beside & (walls << 1 | walls >> 1);
  }
  return static_cast<std::uint32_t>(corners >> 1);
}

// A group that gains a corner moves, once, to a place with a slot for every one of its cells.
void CornerTable::update(const ScanLines& lanes, Cell cell) {
  for (int y = cell.y - 1; y <= cell.y + 1; ++y) {
    for (int x = cell.x - 1; x <= cell.x + 1; ++x) {
      const ScanLines::Position at = lanes.position({x, y}, east);
      if ((lanes.open(at) & 1) == 0) continue;
      const auto i = static_cast<std::size_t>(at / group_size);
      if ((corners_in(lanes, i) & ~groups_[i].corners) == 0) continue;
      const std::size_t first = distances_.size();
      grow(first + group_size);
      groups_[i] = {.corners = ~std::uint32_t{0}, .first = static_cast<Slot>(first)};
    }
  }
}

void CornerTable::grow(std::size_t slots) {
  if (slots > std::numeric_limits<Slot>::max()) throw std::bad_alloc();
  distances_.resize(slots, unreached);
}

}  // namespace gridwalk::detail
