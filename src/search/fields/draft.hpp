#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/layers.hpp"

namespace gridwalk::detail {

/// A field in the making. It starts with no cell reached.
struct FieldDraft {
  FieldDraft(int columns, int rows);

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width + cell.x;
  }

  /// Whether `offer` is less than a cell's `value`. As bits, -1 for never is more than any cost.
  [[nodiscard]] static bool improves(double offer, double value) {
    return std::bit_cast<std::uint64_t>(offer) < std::bit_cast<std::uint64_t>(value);
  }

  [[nodiscard]] Field finish() {
    return FieldValues::make(width, height, std::move(values), std::move(steps));
  }

  int width;
  int height;
  std::vector<double> values;
  std::vector<std::uint8_t> steps;
};

}  // namespace gridwalk::detail
