#include "search/dodge/transpose.hpp"

#include "core/route_builder.hpp"
#include "core/wind.hpp"
#include "search/dodge/traffic.hpp"

namespace gridwalk::detail {

std::vector<Cell> transposed(std::span<const Cell> cells) {
  std::vector<Cell> turned(cells.begin(), cells.end());
  for (Cell& cell : turned) cell = transposed(cell);
  return turned;
}

Grid transposed(const Grid& grid) {
  Grid turned(grid.height(), grid.width());
  for_each_cloud(grid, [&](Cell blocked) { GridBits::fill(turned, transposed(blocked), false); });
  return turned;
}

Clouds transposed(const Clouds& clouds) {
  Clouds turned(clouds.height(), clouds.width(), clouds.wrap());
  for (const Wind wind : winds) {
    const auto across = static_cast<Wind>(static_cast<int>(wind) ^ 2);
    for_each_cloud(clouds.sky(wind), [&](Cell cloud) { turned.add(transposed(cloud), across); });
  }
  return turned;
}

Timetable transposed(const Timetable& timetable) { return Traffic::with_cells(timetable, transposed); }

Route transposed(const Route& walk) {
  RouteBuilder turned(transposed(walk.front()));
  for (const Cell turn : walk.turns().subspan(1)) {
    transposed(turn) == turned.at() ? turned.wait() : turned.go(transposed(turn));
  }
  return turned.finish();
}

}  // namespace gridwalk::detail
