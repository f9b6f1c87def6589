#include "gridwalk/costs.hpp"

#include <cmath>
#include <utility>

#include "core/bounds.hpp"
#include "core/message.hpp"

namespace gridwalk {
namespace {

double checked(double cost) {
  if (std::isfinite(cost) && cost >= 0) return std::abs(cost);  // -0 becomes 0
  throw Error(detail::concat("a cost must be a finite number of 0 or more, not ", cost, '.'));
}

}  // namespace

Costs::Costs(int width, int height, double cost) : width_(width), height_(height) {
  detail::check_size(width, height);
  values_.assign(static_cast<std::size_t>(width) * height, checked(cost));
}

Costs::Costs(Costs&& other) noexcept
    : width_(std::exchange(other.width_, 0)),
      height_(std::exchange(other.height_, 0)),
      values_(std::move(other.values_)) {
  other.history_.restart();
}

Costs& Costs::operator=(Costs other) noexcept {
  width_ = other.width_;
  height_ = other.height_;
  values_ = std::move(other.values_);
  history_.restart();
  return *this;
}

double Costs::at(Cell cell) const {
  detail::check_inside(cell, width_, height_);
  return values_[static_cast<std::size_t>(cell.y) * width_ + cell.x];
}

void Costs::set(Cell cell, double cost) {
  cost = checked(cost);
  if (at(cell) == cost) return;
  history_.record(cell, std::int64_t{width_} * height_);
  values_[static_cast<std::size_t>(cell.y) * width_ + cell.x] = cost;
}

}  // namespace gridwalk
