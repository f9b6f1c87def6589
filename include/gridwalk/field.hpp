#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwalk/cell.hpp"

namespace gridwalk {

namespace detail {
struct FieldValues;
}

/// A number for every cell: the cost from the nearest source, or the minutes until a cloud arrives.
class Field {
 public:
  [[nodiscard]] int width() const noexcept { return width_; }
  [[nodiscard]] int height() const noexcept { return height_; }

  /// The value, or -1 for never. Throws `Error` off the grid.
  [[nodiscard]] double at(Cell cell) const;

  /// The next cell on a cheapest way back to a source. Empty at a source, where there is no way,
  /// and in a forecast. Throws `Error` off the grid.
  [[nodiscard]] std::optional<Cell> next(Cell cell) const;

  /// Every value, row by row.
  [[nodiscard]] std::span<const double> values() const noexcept { return values_; }

 private:
  friend struct detail::FieldValues;

  int width_ = 0;
  int height_ = 0;
  std::vector<double> values_;
  std::vector<std::uint8_t> steps_;
};

}  // namespace gridwalk
