#pragma once

// Other libraries' A*, set up for gridwalk's rules: diagonals cost √2 and cut no corners.
// Each builds its map once, and `find` returns the length of the route that it reads back.

#include <memory>
#include <optional>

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

/// `TCOD_path_compute`, with a cost callback to keep it off corners. It borrows the grid.
class TcodSearch {
 public:
  TcodSearch(const Grid& grid, Moves moves);

  [[nodiscard]] std::optional<double> find(Cell from, Cell to);

 private:
  std::unique_ptr<TCOD_Path, void (*)(TCOD_Path*)> path_;
};

}  // namespace gridwalk::bench
