#include "classroom/text_grid.hpp"

#include <algorithm>

#include "core/bounds.hpp"
#include "core/layers.hpp"

namespace gridwalk::detail {

TextGrid::TextGrid(Size size, char fill) : size_(size) {
  check_size(size.width, size.height);
  text_.assign(size.area() + size.height, fill);
  for (int y = 0; y < height(); ++y) text_[index_of({width(), y})] = '\n';
}

TextGrid::TextGrid(std::string_view rows) : text_(rows) {
  const std::size_t length = rows.find('\n');
  size_ = {static_cast<int>(length), static_cast<int>(rows.size() / (length + 1))};
}

std::optional<Cell> TextGrid::find(char mark, Cell after) const {
  const std::size_t index = text_.find(mark, index_of({after.x + 1, after.y}));
  if (index == std::string::npos) return std::nullopt;
  const std::size_t stride = index_of({0, 1});
  return Cell{static_cast<int>(index % stride), static_cast<int>(index / stride)};
}

Grid TextGrid::grid_of(std::string_view marks) const {
  std::array<bool, 256> open{};
  for (const unsigned char mark : marks) open[mark] = true;
  Grid grid(width(), height(), false);
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x)
      GridBits::fill(grid, {x, y}, open[static_cast<unsigned char>((*this)[{x, y}])]);
  }
  return grid;
}

TextGrid TextGrid::turned() const {
  TextGrid result({height(), width()}, ' ');
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) result[{height() - 1 - y, x}] = (*this)[{x, y}];
  }
  return result;
}

void TextGrid::fill(Cell first, Cell last, char mark) {
  for (int y = first.y; y <= last.y; ++y) std::fill_n(&(*this)[{first.x, y}], last.x - first.x + 1, mark);
}

}  // namespace gridwalk::detail
