// The middle of a corridor is where the walls are farthest. The line is the cheapest way through a band round
// the route, when a cell costs more the nearer it is to a wall.

#include "search/centre.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

#include "core/compass.hpp"
#include "core/route_builder.hpp"
#include "search/graph/move_set.hpp"

namespace gridwalk::detail {
namespace {

/// Half of it fits in a byte.
constexpr int widest_corridor = 500;

int run_through(const Grid& floor, Cell cell, Cell step) {
  int length = 1;
  for (const int sign : {-1, 1}) {
    for (int i = 1;
         length < widest_corridor && floor.is_open({cell.x + sign * i * step.x, cell.y + sign * i * step.y});
         ++i) {
      ++length;
    }
  }
  return length;
}

/// Bends and junctions look wider than they are, so this takes a low rank among the widths along the route.
int usual_width(const Grid& floor, const Route& route) {
  std::vector<int> widths;
  std::int64_t step = 0;
  for (const Cell cell : route) {
    if (step++ % (route.steps() / 1000 + 1) != 0) continue;
    widths.push_back(std::min(run_through(floor, cell, {1, 0}), run_through(floor, cell, {0, 1})));
  }
  std::sort(widths.begin(), widths.end());
  return widths[widths.size() / 4];
}

/// A value for each cell of a grid and of a ring round it.
template <class Value>
class Ringed {
 public:
  Ringed(const Grid& grid, Value value)
      : stride_(grid.width() + 2), values_(stride_ * (grid.height() + 2), value) {}
  Value& operator[](Cell cell) { return values_[(cell.y + 1) * stride_ + cell.x + 1]; }

 private:
  std::size_t stride_;
  std::vector<Value> values_;
};

/// Each cell's distance from a wall in king's moves, up to `most`.
Ringed<std::uint8_t> clearances(const Grid& floor, int most) {
  Ringed<std::uint8_t> clear(floor, 0);
  const auto from_behind = [&](int x, int y, int back) {
    return 1 + std::min({clear[{x + back, y}], clear[{x - 1, y + back}], clear[{x, y + back}],
                         clear[{x + 1, y + back}]});
  };
  for (int y = 0; y < floor.height(); ++y) {
    for (int x = 0; x < floor.width(); ++x)
      clear[{x, y}] = floor.is_open({x, y}) ? std::min(most, from_behind(x, y, -1)) : 0;
  }
  for (int y = floor.height() - 1; y >= 0; --y) {
    for (int x = floor.width() - 1; x >= 0; --x)
      clear[{x, y}] = std::min<int>(clear[{x, y}], from_behind(x, y, 1));
  }
  return clear;
}

bool can_step(const Grid& floor, Cell from, Cell to) {
  return floor.is_open(to) && floor.is_open({from.x, to.y}) && floor.is_open({to.x, from.y});
}

/// The cells within `reach` steps of a route, numbered from 0 with the route's own first.
struct Band {
  std::vector<Cell> cells;
  Ringed<int> number;

  Band(const Grid& floor, const Route& route, int reach) : number(floor, -1) {
    for (const Cell cell : route) add(cell);
    for (std::size_t next = 0; reach > 0; --reach) {
      for (const std::size_t end = cells.size(); next < end; ++next) {
        for (const Cell step : compass) {
          const Cell to{cells[next].x + step.x, cells[next].y + step.y};
          if (number[to] < 0 && can_step(floor, cells[next], to)) add(to);
        }
      }
    }
  }

  void add(Cell cell) {
    number[cell] = static_cast<int>(cells.size());
    cells.push_back(cell);
  }
};

}  // namespace

CentreLine centre_line(const Grid& floor, const Route& route) {
  const int corridor = usual_width(floor, route);
  if (corridor < 3) return {route, corridor};
  Ringed<std::uint8_t> clear = clearances(floor, (corridor + 1) / 2);
  Band band(floor, route, corridor);

  std::vector<double> best(band.cells.size(), std::numeric_limits<double>::infinity());
  std::vector<int> onward(band.cells.size(), -1);
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> queue;
  queue.emplace(best[band.number[route.back()]] = 0, band.number[route.back()]);
  const int start = band.number[route.front()];
  while (!queue.empty() && queue.top().second != start) {
    const auto [cost, at] = queue.top();
    queue.pop();
    if (cost > best[at]) continue;
    for (const Cell step : compass) {
      const Cell to{band.cells[at].x + step.x, band.cells[at].y + step.y};
      const int next = band.number[to];
      if (next < 0 || !can_step(floor, band.cells[at], to)) continue;
      const double room = 1.0 * clear[to] * clear[to];
      const double total = cost + (step.x != 0 && step.y != 0 ? diagonal_length : 1) / (room * room);
      if (total >= best[next]) continue;
      onward[next] = at;
      queue.emplace(best[next] = total, next);
    }
  }
  if (queue.empty()) return {route, corridor};
  RouteBuilder line(route.front());
  for (int at = start; at >= 0; at = onward[at]) line.go(band.cells[at]);
  return {line.finish(), corridor};
}

}  // namespace gridwalk::detail
