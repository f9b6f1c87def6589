#include "formats/pictures/maze/walk.hpp"

#include <cstdint>
#include <deque>

#include "core/compass.hpp"
#include "core/layers.hpp"

namespace gridwalk::detail {

std::vector<Cell> shortest_walk(const Grid& floor, Cell start, const std::vector<Cell>& goals) {
  if (!floor.contains(start)) return {};
  Grid wanted(floor.width(), floor.height(), false);
  for (const Cell goal : goals) {
    if (floor.contains(goal)) GridBits::fill(wanted, goal, true);
  }
  Grid unseen = floor;
  std::vector<std::uint8_t> ways(static_cast<std::size_t>(floor.width()) * floor.height());
  const auto way_to = [&](Cell cell) -> std::uint8_t& {
    return ways[static_cast<std::size_t>(cell.y) * floor.width() + cell.x];
  };
  for (std::deque<Cell> queue{start}; !queue.empty(); queue.pop_front()) {
    if (wanted.is_open(queue.front())) {
      std::vector<Cell> walk{queue.front()};
      while (walk.back() != start) walk.push_back(moved(walk.back(), way_to(walk.back()), -1));
      return walk;
    }
    for (std::uint8_t way = 0; way < 4; ++way) {
      const Cell next = moved(queue.front(), way);
      if (!unseen.is_open(next)) continue;
      GridBits::fill(unseen, next, false);
      way_to(next) = way;
      queue.push_back(next);
    }
  }
  return {};
}

}  // namespace gridwalk::detail
