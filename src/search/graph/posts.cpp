#include "search/graph/posts.hpp"

#include <utility>

#include "core/layers.hpp"
#include "search/graph/tiling.hpp"

namespace gridwalk::detail {

Posts::Posts(const Grid& map, bool wraps) : map_(map), wraps_(wraps) { rebuild(); }

void Posts::catch_up() {
  const auto refresh = [this](Cell near) {
    const Cell cell = wrapped(near);
    if (grid_.contains(cell)) grid_.set_open(cell, is_open(cell));
  };
  const auto refresh_around = [&](Cell edited) {
    refresh(edited);
    for (int way = 0; way < 4; ++way) refresh(moved(edited, way));
  };
  const History& history = GridBits::history(map_);
  if (!history.replay(seen_, refresh_around)) rebuild();
  seen_ = history.revision();
}

Cell Posts::wrapped(Cell cell) const {
  if (!wraps_ || map_.width() < 2 || map_.height() < 2) return cell;
  return {Tiling::modulo(cell.x, map_.width() & ~1), Tiling::modulo(cell.y, map_.height() & ~1)};
}

bool Posts::is_drawn_open(Cell cell) const {
  if (!wraps_) return map_.is_open(cell);
  const Cell at = wrapped(cell);
  const Cell twin{at.x == 0 ? map_.width() & ~1 : at.x, at.y == 0 ? map_.height() & ~1 : at.y};
  return map_.is_open(at) && (!map_.contains(twin) || map_.is_open(twin));
}

bool Posts::is_open(Cell cell) const {
  if (cell.x % 2 != 0 || cell.y % 2 != 0) return is_drawn_open(cell);
  for (int way = 0; way < 4; ++way) {
    if (!is_drawn_open(moved(cell, way))) return false;
  }
  return true;
}

void Posts::rebuild() {
  Grid grid = wraps_ ? Grid(map_.width() & ~1, map_.height() & ~1) : map_;
  const int pitch = wraps_ ? 1 : 2;
  for (int y = 0; y < grid.height(); y += pitch) {
    for (int x = 0; x < grid.width(); x += pitch) GridBits::fill(grid, {x, y}, is_open({x, y}));
  }
  grid_ = std::move(grid);
  seen_ = GridBits::history(map_).revision();
}

}  // namespace gridwalk::detail
