#include "gridwalk/costs.hpp"

#include <cmath>
#include <utility>

#include "core/bounds.hpp"
#include "core/bulk_edit.hpp"
#include "core/messages/message.hpp"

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

/// `cost_at(i)` is the cost of the patch's cell `i`, counting row by row.
template <class Cost>
void Costs::write(Rect area, Cost cost_at) {
  detail::ChangedArea changed;
  std::size_t next = 0;
  for (int y = area.y; y < area.y + area.height; ++y) {
    double* const row = values_.data() + static_cast<std::size_t>(y) * width_;
    for (int x = area.x; x < area.x + area.width; ++x) {
      const double cost = std::abs(cost_at(next++));
      if (std::exchange(row[x], cost) != cost) changed.add(y, x, x);
    }
  }
  changed.record_in(history_, std::int64_t{width_} * height_);
}

void Costs::fill(Rect area, double cost) {
  detail::check_area(area, width_, height_);
  write(area, [each = checked(cost)](std::size_t) { return each; });
}

void Costs::paste(Cell corner, const Costs& patch) {
  paste({corner.x, corner.y, patch.width_, patch.height_}, patch.values_);
}

void Costs::paste(Rect area, std::span<const double> costs) {
  detail::check_area(area, width_, height_);
  detail::check_value_count(area, costs.size());
  for (std::size_t i = 0; i < costs.size(); ++i) {
    if (std::isfinite(costs[i]) && costs[i] >= 0) continue;
    const Cell cell{area.x + static_cast<int>(i % area.width), area.y + static_cast<int>(i / area.width)};
    throw Error(
        detail::concat("the cost of ", cell, " must be a finite number of 0 or more, not ", costs[i], '.'));
  }
  write(area, [costs](std::size_t i) { return costs[i]; });
}

}  // namespace gridwalk
