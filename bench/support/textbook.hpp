#pragma once

// The baselines: searches as a careful programmer would write them from a textbook. They use flat arrays with
// a frame of walls, stamp cells so that nothing is cleared between queries, and build the route.

#include <optional>
#include <utility>
#include <vector>

#include "gridwalk/grid.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk::bench {

/// A grid at a byte a cell, inside a frame of walls.
struct FramedGrid {
  explicit FramedGrid(const Grid& grid);

  [[nodiscard]] int index(Cell cell) const { return (cell.y + 1) * stride + cell.x + 1; }
  [[nodiscard]] Cell cell(int index) const { return {index % stride - 1, index / stride - 1}; }

  int stride;
  std::vector<char> open;
};

/// A* with a binary heap and the octile or Manhattan distance. Diagonals cut no corners.
class TextbookAStar {
 public:
  TextbookAStar(const Grid& grid, Moves moves);

  [[nodiscard]] std::optional<double> find(Cell from, Cell to);

 private:
  template <int directions>
  bool search(int start, int goal);

  FramedGrid grid_;
  Moves moves_;
  int stamp_ = 0;
  std::vector<double> cost_;
  std::vector<int> parent_;
  std::vector<int> seen_;
  std::vector<int> closed_;
  std::vector<std::pair<double, int>> heap_;
  std::vector<int> route_;
};

/// Breadth-first search with four moves, which stops as soon as it sees the goal.
class BreadthFirst {
 public:
  explicit BreadthFirst(const Grid& grid);

  [[nodiscard]] std::optional<double> find(Cell from, Cell to);
  /// Every cell that `from` can reach.
  [[nodiscard]] std::vector<Cell> region(Cell from);

 private:
  /// Returns how many cells it queued.
  std::size_t search(int start, int goal);

  FramedGrid grid_;
  int stamp_ = 0;
  std::vector<int> parent_;
  std::vector<int> seen_;
  std::vector<int> queue_;
  std::vector<int> route_;
};

}  // namespace gridwalk::bench
