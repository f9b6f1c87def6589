#include "search/dodge/plane.hpp"

#include "core/layers.hpp"

namespace gridwalk::detail {

Plane::Plane(const Grid& grid) : Plane(box_of(grid)) {
  for (int y = 0; y < grid.height(); ++y) std::copy_n(GridBits::row(grid, y), GridBits::stride(grid), row(y));
}

void Plane::clear(Box box) {
  for (int y = box.top; y < box.bottom; ++y) std::fill_n(row(y) + box.first_word(), box.words(), 0);
}

bool Plane::is_empty(Box box) const {
  for (int y = box.top; y < box.bottom; ++y) {
    const std::uint64_t* first = row(y) + box.first_word();
    if (std::any_of(first, first + box.words(), [](std::uint64_t word) { return word != 0; })) return false;
  }
  return true;
}

bool Plane::equals(const Plane& other, Box box) const {
  for (int y = box.top; y < box.bottom; ++y) {
    const std::uint64_t* first = row(y) + box.first_word();
    if (!std::equal(first, first + box.words(), other.row(y) + box.first_word())) return false;
  }
  return true;
}

bool Plane::absorb(const Plane& other, Box box) {
  std::uint64_t gained = 0;
  for (int y = box.top; y < box.bottom; ++y) {
    std::uint64_t* ours = row(y) + box.first_word();
    const std::uint64_t* theirs = other.row(y) + box.first_word();
    for (int i = 0; i < box.words(); ++i) {
      gained |= theirs[i] & ~ours[i];
      ours[i] |= theirs[i];
    }
  }
  return gained != 0;
}

Grid Plane::to_grid(Box map) const {
  Grid grid(map.right, map.bottom, false);
  for (int y = 0; y < map.bottom; ++y) std::copy_n(row(y), map.words(), GridBits::fill_row(grid, y));
  return grid;
}

Cutting::Cutting(const Plane& plane, Box box) : box_(box) {
  words_.reserve(static_cast<std::size_t>(box.bottom - box.top) * box.words());
  for (int y = box.top; y < box.bottom; ++y) {
    const std::uint64_t* first = plane.row(y) + box.first_word();
    words_.insert(words_.end(), first, first + box.words());
  }
}

bool Cutting::has(Cell cell) const {
  return box_.contains(cell) && (*word(cell.y, cell.x / 64) >> cell.x % 64 & 1) != 0;
}

void Cutting::paste(Plane& plane, Box box) const {
  const int first = std::max(box.first_word(), box_.first_word());
  const int end = std::min(box.first_word() + box.words(), box_.first_word() + box_.words());
  if (first >= end) return;
  for (int y = std::max(box.top, box_.top); y < std::min(box.bottom, box_.bottom); ++y) {
    std::copy_n(word(y, first), end - first, plane.row(y) + first);
  }
}

const std::uint64_t* Cutting::word(int y, int index) const {
  return words_.data() + static_cast<std::size_t>(y - box_.top) * box_.words() + (index - box_.first_word());
}

}  // namespace gridwalk::detail
