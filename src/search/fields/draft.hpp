#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/field_record.hpp"
#include "core/layers.hpp"
#include "search/graph/terrain.hpp"

namespace gridwalk::detail {

/// A router's field, open for writing.
struct FieldDraft {
  /// A field with no cell reached, and an empty record.
  [[nodiscard]] static Field blank(int columns, int rows);

  /// Borrows `field`.
  explicit FieldDraft(Field& field);

  /// Makes it blank again, but for what was asked.
  void clear();

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width + cell.x;
  }
  [[nodiscard]] Cell cell_at(CellIndex index) const {
    return {static_cast<int>(index % width), static_cast<int>(index / width)};
  }

  /// Null if the cell is no source. O(log sources).
  [[nodiscard]] const FieldRecord::Source* source_at(CellIndex index) const;
  [[nodiscard]] std::vector<Cell> source_cells() const;

  /// Makes `from` the next cell of `to`, which it reaches by `way`: a place in the compass, or a link.
  void lead_back(CellIndex to, CellIndex from, int way) {
    steps[to] = way == Move::by_link ? FieldValues::far_step : step_back[way];
    if (way == Move::by_link) record.far_steps[to] = from;
  }

  /// Whether `offer` is less than a cell's `value`. As bits, -1 for never is more than any cost.
  [[nodiscard]] static bool improves(double offer, double value) {
    return std::bit_cast<std::uint64_t>(offer) < std::bit_cast<std::uint64_t>(value);
  }

  int width;
  int height;
  std::span<double> values;
  std::span<std::uint8_t> steps;
  FieldRecord& record;
};

}  // namespace gridwalk::detail
