// Reads rows outward from each goal, and words outward along each row, until they are farther than the best.

#include "search/regions/nearest.hpp"

#include <bit>
#include <cstdint>
#include <limits>

namespace gridwalk::detail {
namespace {

constexpr std::uint64_t all_cells = ~std::uint64_t{0};

std::int64_t square(std::int64_t value) { return value * value; }

/// Works in grid cells.
struct Scan {
  const Floor& floor;
  const Regions& regions;
  std::span<const Regions::Id> within;
  std::vector<Cell>& closest;
  std::int64_t best = std::numeric_limits<std::int64_t>::max();

  void around(Cell goal) {
    const int pitch = floor.rules().thin_walls ? 2 : 1;
    const int height = floor.grid().height();
    for (int dy = 0; square(dy) <= best && (dy <= goal.y || goal.y + dy < height); dy += pitch) {
      if (dy <= goal.y) along(goal, goal.y - dy);
      if (dy > 0 && goal.y + dy < height) along(goal, goal.y + dy);
    }
  }

  void along(Cell goal, int y) {
    const auto in_reach = [&](int x) { return square(x - goal.x) + square(y - goal.y) <= best; };
    for (int x = goal.x; x < floor.grid().width() && in_reach(x); x = (x | 63) + 1) {
      const std::uint64_t cells = members(x, y) >> x % 64;
      if (cells != 0) offer(goal, {x + std::countr_zero(cells), y});
    }
    for (int x = goal.x - 1; x >= 0 && in_reach(x); x = (x & ~63) - 1) {
      const std::uint64_t cells = members(x, y) << (63 - x % 64);
      if (cells != 0) offer(goal, {x - std::countl_zero(cells), y});
    }
  }

  [[nodiscard]] std::uint64_t members(int x, int y) const {
    const std::uint64_t open = GridBits::row(floor.grid(), y)[x / 64];
    return open & (floor.rules().thin_walls ? Flood::odd_columns : all_cells) &
           regions.cells_in(y * GridBits::stride(floor.grid()) + x / 64, within);
  }

  void offer(Cell goal, Cell cell) {
    const std::int64_t distance = square(cell.x - goal.x) + square(cell.y - goal.y);
    if (distance > best) return;
    if (distance < best) closest.clear();
    best = distance;
    closest.push_back(floor.from_grid(cell));
  }
};

}  // namespace

void find_closest(const Floor& floor, const Regions& regions, std::span<const Regions::Id> within,
                  std::span<const Cell> goals, std::vector<Cell>& closest) {
  closest.clear();
  Scan scan{floor, regions, within, closest};
  for (const Cell goal : goals) scan.around(floor.on_grid(goal));
}

}  // namespace gridwalk::detail
