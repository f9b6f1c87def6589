#include "search/router/smoother.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/initial_capacity.hpp"
#include "core/route_builder.hpp"
#include "search/graph/move_set.hpp"

namespace gridwalk::detail {
namespace {

/// Later rounds gain next to nothing.
constexpr int most_rounds = 8;
/// The length that makes it worth moving a waypoint, and worth adding one.
constexpr double worth_moving = 1e-6;
constexpr double worth_adding = 0.05;

double length(Cell a, Cell b) {
  const double dx = a.x - b.x;
  const double dy = a.y - b.y;
  return std::sqrt(dx * dx + dy * dy);
}

int span_of(Cell a, Cell b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// The cell so many steps along the line from `from` to `to`, and no farther than `to`.
Cell along(Cell from, Cell to, int steps) {
  const int span = span_of(from, to);
  if (steps >= span) return to;
  const auto part = [&](int whole) { return static_cast<int>(std::lround(1.0 * whole * steps / span)); };
  return {from.x + part(to.x - from.x), from.y + part(to.y - from.y)};
}

}  // namespace

Smoother::Smoother(const Floor& floor) : floor_(floor) {
  points_.reserve(initial_capacity(static_cast<std::size_t>(floor.width()) * floor.height()));
  draft_.reserve(points_.capacity());
}

Route Smoother::smooth(Route route) {
  const double before = route.cost();
  const bool reached = route.reached();
  take_turns(route);
  // Dropping the old route leaves its memory for the new one.
  std::optional{std::move(route)}.reset();
  drop_needless();
  for (int round = 0; round < most_rounds && tighten(); ++round) drop_needless();

  RouteBuilder taut(points_.front());
  double total = 0;
  for (std::size_t i = 1; i < points_.size(); ++i) {
    total += length(points_[i - 1], points_[i]);
    taut.leap(points_[i]);
  }
  if (!reached) taut.stop_short();
  // The same length, summed in another order, can round up.
  return taut.finish(std::min(total, before));
}

/// Walks every grid cell that the segment touches. `lean` is negative when it next crosses a side of the
/// cell, positive for the top or bottom, and 0 for a corner.
bool Smoother::sees(Cell from, Cell to) const {
  const Grid& grid = floor_.grid();
  Cell at = floor_.on_grid(from);
  const Cell end = floor_.on_grid(to);
  const Cell step{at.x < end.x ? 1 : -1, at.y < end.y ? 1 : -1};
  const std::int64_t across = std::abs(end.x - at.x);
  const std::int64_t down = std::abs(end.y - at.y);
  for (std::int64_t lean = down - across; at != end;) {
    if (lean == 0 && !(grid.is_open({at.x + step.x, at.y}) && grid.is_open({at.x, at.y + step.y})))
      return false;
    const std::int64_t before = lean;
    if (before <= 0) at.x += step.x, lean += 2 * down;
    if (before >= 0) at.y += step.y, lean -= 2 * across;
    if (!grid.is_open(at)) return false;
  }
  return true;
}

/// A stretch that cuts a corner goes in step by step, so that only the step at the corner is left touching.
void Smoother::take_turns(const Route& route) {
  points_.assign(1, route.front());
  for (const Cell turn : route.turns().subspan(1)) {
    if (sees(points_.back(), turn)) points_.push_back(turn);
    while (points_.back() != turn) points_.push_back(along(points_.back(), turn, 1));
  }
}

/// A pass drops at most every other waypoint, so that a long staircase takes O(length × log length).
void Smoother::drop_needless() {
  for (bool dropped = true; dropped && points_.size() > 2;) {
    draft_.assign(1, points_.front());
    for (std::size_t i = 1; i < points_.size(); ++i) {
      if (i + 1 < points_.size() && sees(draft_.back(), points_[i + 1])) ++i;
      draft_.push_back(points_[i]);
    }
    dropped = draft_.size() < points_.size();
    points_.swap(draft_);
  }
}

bool Smoother::tighten() {
  if (points_.size() <= 2) return false;
  bool changed = false;
  draft_.assign(1, points_.front());
  for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
    const Cell bend = slide(draft_.back(), points_[i], points_[i + 1]);
    if (bend == points_[i] && split(draft_.back(), bend, points_[i + 1])) {
      changed = true;
    } else {
      changed = changed || bend != points_[i];
      draft_.push_back(bend);
    }
  }
  draft_.push_back(points_.back());
  points_.swap(draft_);
  return changed;
}

/// Moves a bend along either of its segments, and then to a neighbour, wherever that is shorter.
Cell Smoother::slide(Cell before, Cell bend, Cell after) const {
  const auto attempt = [&](Cell other) {
    const double gain =
        length(before, bend) + length(bend, after) - length(before, other) - length(other, after);
    if (gain > worth_moving && floor_.is_open(other) && sees(other, before) && sees(other, after))
      bend = other;
  };
  for (int steps = std::max(span_of(before, bend), span_of(bend, after)) / 2; steps > 0; steps /= 2) {
    attempt(along(bend, before, steps));
    attempt(along(bend, after, steps));
  }
  for (int way = 0; way < 8; ++way) attempt(moved(bend, way));
  return bend;
}

/// Cuts across a bend that stands off from a wall with two corners, and adds both new waypoints to the draft.
bool Smoother::split(Cell before, Cell bend, Cell after) {
  for (int steps = std::min(span_of(before, bend), span_of(bend, after)) / 2; steps > 0; steps /= 2) {
    const Cell first = along(bend, before, steps);
    const Cell second = along(bend, after, steps);
    const double gain = length(before, bend) + length(bend, after) - length(before, first) -
                        length(first, second) - length(second, after);
    if (gain > worth_adding && sees(first, second) && sees(before, first) && sees(second, after)) {
      draft_.insert(draft_.end(), {first, second});
      return true;
    }
  }
  return false;
}

}  // namespace gridwalk::detail
