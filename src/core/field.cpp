#include "gridwalk/field.hpp"

#include <array>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"

namespace gridwalk {

double Field::at(Cell cell) const {
  detail::check_inside(cell, width_, height_);
  return values_[static_cast<std::size_t>(cell.y) * width_ + cell.x];
}

std::optional<Cell> Field::next(Cell cell) const {
  if (at(cell) < 0 || steps_.empty()) return std::nullopt;
  const unsigned step = steps_[static_cast<std::size_t>(cell.y) * width_ + cell.x];
  if (step == 0) return std::nullopt;
  constexpr std::array<int, 4> offset{0, 1, 0, -1};
  return Cell{cell.x + offset[step & 3], cell.y + offset[step >> 2]};
}

Field detail::FieldValues::make(int width, int height, std::vector<double> values,
                                std::vector<std::uint8_t> steps) {
  Field field;
  field.width_ = width;
  field.height_ = height;
  field.values_ = std::move(values);
  field.steps_ = std::move(steps);
  return field;
}

}  // namespace gridwalk
