#include "search/graph/posts.hpp"

#include <utility>

#include "search/graph/move_set.hpp"

namespace gridwalk::detail {

Posts::Posts(const Grid& map) : map_(map) { rebuild(); }

void Posts::catch_up() {
  const auto refresh_around = [this](Cell edited) {
    grid_.set_open(edited, is_open(edited));
    for (int way = 0; way < 4; ++way) {
      const Cell cell = moved(edited, way);
      if (grid_.contains(cell)) grid_.set_open(cell, is_open(cell));
    }
  };
  const History& history = GridBits::history(map_);
  if (!history.replay(seen_, refresh_around)) rebuild();
  seen_ = history.revision();
}

bool Posts::is_open(Cell cell) const {
  if (cell.x % 2 != 0 || cell.y % 2 != 0) return map_.is_open(cell);
  for (int way = 0; way < 4; ++way) {
    if (!map_.is_open(moved(cell, way))) return false;
  }
  return true;
}

void Posts::rebuild() {
  Grid grid = map_;
  for (int y = 0; y < grid.height(); y += 2) {
    for (int x = 0; x < grid.width(); x += 2) GridBits::fill(grid, {x, y}, is_open({x, y}));
  }
  grid_ = std::move(grid);
  seen_ = GridBits::history(map_).revision();
}

}  // namespace gridwalk::detail
