#pragma once

#include <span>
#include <vector>

#include "gridwalk/cell.hpp"
#include "gridwalk/detail/history.hpp"
#include "gridwalk/rect.hpp"

namespace gridwalk {

namespace detail {
struct CostValues;
}

/// What it costs to enter each cell: an optional layer over a grid of the same size. 0 is free, not a wall.
class Costs {
 public:
  /// Throws `Error` for a bad size, or a cost that is negative or not finite.
  Costs(int width, int height, double cost = 1);
  Costs(const Costs&) = default;
  Costs(Costs&& other) noexcept;
  Costs& operator=(Costs other) noexcept;
  ~Costs() = default;

  [[nodiscard]] int width() const noexcept { return width_; }
  [[nodiscard]] int height() const noexcept { return height_; }

  /// Throws `Error` off the grid.
  [[nodiscard]] double at(Cell cell) const;

  /// O(1). Routers see the change at their next query. Throws `Error` off the grid or for a bad cost.
  void set(Cell cell, double cost);

  /// Edits in bulk: each counts as one edit. They throw `Error`, and change nothing, for a bad cost or unless
  /// the whole rectangle is on the grid.
  void fill(Rect area, double cost);
  /// Copies `patch`, with its top left cell at `corner`.
  void paste(Cell corner, const Costs& patch);
  /// `costs` has a cost for each cell of `area`, row by row.
  void paste(Rect area, std::span<const double> costs);

 private:
  friend struct detail::CostValues;

  template <class Cost>
  void write(Rect area, Cost cost_at);

  int width_ = 0;
  int height_ = 0;
  std::vector<double> values_;
  detail::History history_;
};

}  // namespace gridwalk
