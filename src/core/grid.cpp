#include "gridwalk/grid.hpp"

#include <utility>

#include "core/bounds.hpp"

namespace gridwalk {

Grid::Grid(int width, int height, bool open) : width_(width), height_(height) {
  detail::check_size(width, height);
  stride_ = (static_cast<std::size_t>(width) + 63) / 64;
  words_.assign(stride_ * static_cast<std::size_t>(height), open ? ~std::uint64_t{0} : 0);
  if (!open || width % 64 == 0) return;
  for (int y = 0; y < height; ++y) words_[word_of({width - 1, y})] >>= 64 - width % 64;
}

Grid::Grid(Grid&& other) noexcept
    : width_(std::exchange(other.width_, 0)),
      height_(std::exchange(other.height_, 0)),
      stride_(std::exchange(other.stride_, 0)),
      words_(std::move(other.words_)) {
  other.history_.restart();
}

Grid& Grid::operator=(Grid other) noexcept {
  width_ = other.width_;
  height_ = other.height_;
  stride_ = other.stride_;
  words_ = std::move(other.words_);
  history_.restart();
  return *this;
}

void Grid::set_open(Cell cell, bool open) {
  detail::check_inside(cell, width_, height_);
  if (is_open(cell) == open) return;
  history_.record(cell, std::int64_t{width_} * height_);
  words_[word_of(cell)] ^= std::uint64_t{1} << (cell.x & 63);
}

}  // namespace gridwalk
