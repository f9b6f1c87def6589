#pragma once

// Costs to lay over a map, and the textbook search for them.

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "gridwalk/costs.hpp"
#include "support/textbook.hpp"

namespace gridwalk::bench {

/// A kind of generated costs, the same on every machine.
struct CostKind {
  const char* name;
  Costs (*make)(int width, int height);
};

/// Patches of rough ground on a plain, a digit from 1 to 9 for each cell, and fractions from 0 to 1.
[[nodiscard]] std::span<const CostKind> cost_kinds();

/// A* with a binary heap, guided by the distance times the least cost. Diagonals cut no corners.
class WeightedAStar {
 public:
  WeightedAStar(const Grid& grid, const Costs& costs, Moves moves);

  [[nodiscard]] std::optional<double> find(Cell from, Cell to);
  /// Dijkstra's search: the cost to every cell, row by row, or -1.
  [[nodiscard]] std::vector<double> field(Cell from);

 private:
  struct Node {
    double cost = 0;
    int parent = 0;
    int seen = 0;
  };

  template <int Directions, bool Guided>
  void search(int start, int goal);

  FramedGrid grid_;
  Cell size_;
  Moves moves_;
  double least_;
  int stamp_ = 0;
  std::vector<double> prices_;
  std::vector<Node> nodes_;
  std::vector<int> closed_;
  std::vector<std::pair<double, int>> heap_;
  std::vector<int> route_;
};

}  // namespace gridwalk::bench
