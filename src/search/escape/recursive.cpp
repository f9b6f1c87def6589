// The maze solved by recursion.
//
// Backtracking calls itself once for each step, so a long route overflows the stack, and it walks a cell
// again whenever it finds a shorter way there. Both faults go if the recursion is over distances instead:
//
//   to spread a wave n steps, spread it n/2 steps, then spread the result the rest of the way;
//   to walk n steps of the route, walk n/2 steps, then walk the rest from where that ends.
//
// The wave starts at the exits and leaves each cell's distance behind, and the walk goes down those
// distances. Each cell is reached once, and halving keeps even two billion steps within 32 nested calls.

#include "search/escape/recursive.hpp"

#include <utility>
#include <vector>

#include "core/route_builder.hpp"
#include "search/escape/heading.hpp"

namespace gridwalk::detail::maze {
namespace {

class Wave {
 public:
  Wave(const Grid& floor, std::span<const Cell> sources, std::optional<Cell> goal)
      : floor_(floor), goal_(goal), distance_(floor) {
    for (const Cell source : sources) reach(source, 0);
  }

  /// Takes the wave, which is at distance `near`, out to distance `far`.
  void spread(std::int64_t near, std::int64_t far) {
    if (front_.empty() || (goal_ && distance_(*goal_) >= 0)) return;
    if (far - near == 1) return advance(far);
    const std::int64_t middle = (near + far) / 2;
    spread(near, middle);
    spread(middle, far);
  }

  [[nodiscard]] Exploration distances() && { return std::move(distance_); }

 private:
  /// One step: the new neighbours of the front become the front.
  void advance(std::int64_t distance) {
    behind_.swap(front_);
    front_.clear();
    for (const Cell cell : behind_) {
      for (const Heading heading : headings) reach(moved(cell, heading), distance);
    }
  }

  void reach(Cell cell, std::int64_t distance) {
    if (!floor_.is_open(cell) || distance_(cell) >= 0) return;
    distance_.record(cell, distance);
    front_.push_back(cell);
  }

  const Grid& floor_;
  std::optional<Cell> goal_;
  Exploration distance_;
  std::vector<Cell> front_;
  std::vector<Cell> behind_;
};

/// The first of north, south, west and east that is a step nearer to an exit.
Cell step_down(const Grid& floor, const Exploration& distance, Cell from) {
  for (const Heading heading : {north, south, west}) {
    const Cell next = moved(from, heading);
    if (floor.is_open(next) && distance(next) == distance(from) - 1) return next;
  }
  return moved(from, east);
}

/// Adds the next `steps` steps to the route.
void walk(const Grid& floor, const Exploration& distance, std::int64_t steps, RouteBuilder& route) {
  if (steps == 0) return;
  if (steps == 1) return route.go(step_down(floor, distance, route.at()));
  walk(floor, distance, steps / 2, route);
  walk(floor, distance, steps - steps / 2, route);
}

}  // namespace

Exploration measure_distances(const Grid& floor, std::span<const Cell> sources, std::optional<Cell> goal) {
  Wave wave(floor, sources, goal);
  wave.spread(0, std::int64_t{floor.width()} * floor.height());
  return std::move(wave).distances();
}

std::optional<Route> escape_recursively(const Grid& floor, Cell start, std::span<const Cell> exits) {
  const Exploration distance = measure_distances(floor, exits, start);
  if (distance(start) < 0) return std::nullopt;
  RouteBuilder route(start);
  walk(floor, distance, distance(start), route);
  return route.finish();
}

}  // namespace gridwalk::detail::maze
