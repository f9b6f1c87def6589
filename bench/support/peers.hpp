#pragma once

// Other libraries' A*, set up for gridwalk's rules: diagonals cost √2 and cut no corners.
// Each builds its map once, and `find` returns the length of the route that it reads back.

#include <memory>
#include <optional>

#include "gridwalk/costs.hpp"
#include "gridwalk/grid.hpp"
#include "gridwalk/rules.hpp"

struct TCOD_Path;

namespace gridwalk::bench {

/// `boost::astar_search` on a compressed sparse row graph of the open cells.
class BoostSearch {
 public:
  BoostSearch(const Grid& grid, Moves moves);

  [[nodiscard]] std::optional<double> find(Cell from, Cell to);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// `TCOD_path_compute`, with a cost callback to keep it off corners. It borrows the grid, and `costs` if
/// they are not null. Its estimate takes every cell to cost 1 at least.
class TcodSearch {
 public:
  TcodSearch(const Grid& grid, Moves moves, const Costs* costs = nullptr);

  [[nodiscard]] std::optional<double> find(Cell from, Cell to);

 private:
  struct Layers {
    const Grid& grid;
    const Costs* costs;
  };
  static float price(int from_x, int from_y, int to_x, int to_y, void* layers);

  std::unique_ptr<Layers> layers_;
  std::unique_ptr<TCOD_Path, void (*)(TCOD_Path*)> path_;
};

}  // namespace gridwalk::bench
