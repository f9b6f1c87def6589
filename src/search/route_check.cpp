#include "search/route_check.hpp"

#include <cmath>
#include <cstdlib>

#include "core/compass.hpp"
#include "core/messages/message.hpp"

namespace gridwalk::detail {

std::optional<std::string> fault_in(const Route& route, const Grid& grid, Moves moves, Cell from, Cell to) {
  if (route.front() != from) return concat("it starts at ", route.front());
  Cell at = from;
  std::int64_t steps = -1;
  std::int64_t diagonals = 0;
  for (const Cell next : route) {
    if (!grid.is_open(next)) return concat("it enters the blocked cell ", next);
    if (++steps == 0) continue;
    const int across = std::abs(next.x - at.x);
    const int down = std::abs(next.y - at.y);
    if (across == 1 && down == 1 && moves == Moves::eight) {
      if (!grid.is_open({at.x, next.y}) || !grid.is_open({next.x, at.y}))
        return concat("it cuts a corner at ", at);
      ++diagonals;
    } else if (across + down != 1) {
      return concat("no move leads from ", at, " to ", next);
    }
    at = next;
  }
  if (at != to || route.back() != to) return concat("it ends at ", at != to ? at : route.back());
  const double length = octile_length(steps - diagonals, diagonals);
  if (std::abs(length - route.cost()) <= 1e-9 * length) return std::nullopt;
  return concat("it is ", length, " long but claims ", route.cost());
}

}  // namespace gridwalk::detail
