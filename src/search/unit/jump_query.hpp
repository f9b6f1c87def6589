#pragma once

// One jump point search.
//
// Of the many shortest routes, it follows those that *sweep* before they *run*. A run goes straight until
// it meets a wall or a jump point. A sweep goes diagonally (with four moves: north or south) and starts two
// runs from each cell that it passes. Only at a jump point, on the side where the wall ended, may a new sweep
// begin. Every cell is reached by such a route, whichever way the ties between them fall.
//
// The queue orders nodes only roughly, so a jump point is taken again if a shorter way to it turns up, and
// the search ends when no node left could better the best route to the goal.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "gridwalk/rules.hpp"
#include "search/unit/corner_table.hpp"
#include "search/unit/frontier.hpp"
#include "search/unit/lanes.hpp"

// The whole search is inlined into its callers, each of which is compiled for one kind of processor.
#define GRIDWALK_INLINE [[gnu::always_inline]] inline

namespace gridwalk::detail {

template <Moves moves>
class JumpQuery {
 public:
  /// The goal must be marked in `lanes`, and every distance in `corners` unreached.
  JumpQuery(const Lanes& lanes, CornerTable& corners, Frontier& frontier, Cell goal)
      : lanes_(lanes), corners_(corners), frontier_(frontier), goal_(goal) {}

  /// The last node before the goal on a shortest route, or `Frontier::none`.
  GRIDWALK_INLINE Frontier::Index search(Cell start) {
    frontier_.restart(rank_of(estimate(start)));
    for (Heading heading = 0; heading < 4; ++heading) {
      if (eight || heading % 2 == 1) defer(start, 0, sweeping + heading);
      if (eight || heading % 2 == 0) defer(start, 0, heading);
    }
    while ((current_ = frontier_.pop()) != Frontier::none) {
      const JumpNode node = frontier_[current_];
      if (node.distance > corners_[node.slot]) continue;
      if (arrival_ != Frontier::none) [[unlikely]] {
        const Distance least = node.distance + estimate(node.cell);
        if (rank_of(least) > rank_of(shortest_)) break;
        if (least >= shortest_) continue;
      }
      frontier_.reserve(most_successors);
      expand(node);
    }
    return arrival_;
  }

 private:
  using Distance = std::uint64_t;
  using Position = Lanes::Position;

  static constexpr bool eight = moves == Moves::eight;
  // No fraction with a smaller denominator lies between this one and √2, so two lengths compare as they
  // truly do unless one has 1.3 billion more diagonals. No shortest route on 2³¹ cells has that many.
  static constexpr Distance straight = eight ? 1'311'738'121 : 1;
  static constexpr Distance diagonal = 1'855'077'841;

  /// A node's way is a heading to run in, or this plus a heading to sweep in. A diagonal sweep goes between
  /// its heading and the next to the right.
  static constexpr unsigned sweeping = 4;

  // Runs and sweeps go back in the queue after this many steps, so that those that lead away from the goal
  // do not cross the whole of an open map.
  static constexpr int longest_run = 4 * Lanes::window;
  static constexpr int longest_sweep = 32;
  static constexpr std::size_t most_successors = 3 + 2 * (2 * longest_sweep + 1);

  /// A fifth of a step with eight moves. With four, all estimates differ by even numbers.
  static std::uint64_t rank_of(Distance estimate) { return estimate >> (eight ? 28 : 1); }

  [[nodiscard]] GRIDWALK_INLINE Distance estimate(Cell cell) const {
    const auto across = static_cast<Distance>(std::abs(cell.x - goal_.x));
    const auto down = static_cast<Distance>(std::abs(cell.y - goal_.y));
    if constexpr (!eight) return across + down;
    return (across + down) * straight - std::min(across, down) * (2 * straight - diagonal);
  }

  GRIDWALK_INLINE void expand(const JumpNode& node) {
    if (node.way >= sweeping) [[unlikely]]
      return sweep(node.cell, node.distance, node.way - sweeping);
    const Heading heading = node.way;
    const Position at = lanes_.position(node.cell, heading);
    const auto wall_ends = [&](Heading side) {
      return unsigned{(lanes_.open(at - 1 + lanes_.stride(heading, side)) & 3) == 2};
    };
    for (unsigned sides = wall_ends(left_of(heading)) | wall_ends(right_of(heading)) << 1; sides != 0;
         sides &= sides - 1) {
      const bool left = (sides & 1) != 0;
      const Heading side = (heading + 1 + 2 * unsigned{left}) & 3;
      if constexpr (eight) {
        run(node.cell, lanes_.position(node.cell, side), node.distance, side);
        sweep(node.cell, node.distance, (heading - unsigned{left}) & 3);
      } else {
        sweep(node.cell, node.distance, side);
      }
    }
    run(node.cell, at, node.distance, heading);
  }

  GRIDWALK_INLINE void run(Cell from, Position at, Distance distance, Heading heading) {
    int steps = 1;
    std::uint64_t stops = lanes_.stops(at + steps);
    while (stops == 0) [[unlikely]] {
      if (steps > longest_run - Lanes::window) {
        return defer(ahead(from, heading, longest_run), distance + longest_run * straight, heading);
      }
      steps += Lanes::window;
      stops = lanes_.stops(at + steps);
    }
    if ((stops & -stops & lanes_.open(at + steps)) == 0) return;
    steps += std::countr_zero(stops);
    reach(ahead(from, heading, steps), distance + static_cast<Distance>(steps) * straight, heading);
  }

  GRIDWALK_INLINE void sweep(Cell cell, Distance distance, Heading heading) {
    const Heading first = eight ? heading : east;
    const Heading second = eight ? right_of(heading) : west;
    const auto stride = [&](Heading layout) {
      return lanes_.stride(layout, heading) + (eight ? lanes_.stride(layout, second) : 0);
    };
    const Position first_stride = stride(first);
    const Position second_stride = stride(second);
    const Cell step = eight ? ahead(step_of[first], second) : step_of[heading];
    const Position goal = lanes_.position(goal_, first);
    Position first_at = lanes_.position(cell, first);
    Position second_at = lanes_.position(cell, second);
    for (int steps = 0; steps < longest_sweep; ++steps) {
      std::uint64_t clear = lanes_.open(first_at + first_stride);
      if constexpr (eight) clear &= lanes_.open(first_at + 1) & lanes_.open(second_at + 1);
      if ((clear & 1) == 0) return;
      first_at += first_stride;
      second_at += second_stride;
      cell = {cell.x + step.x, cell.y + step.y};
      distance += eight ? diagonal : straight;
      if (first_at == goal) [[unlikely]]
        return arrive(distance);
      run(cell, first_at, distance, first);
      run(cell, second_at, distance, second);
    }
    defer(cell, distance, sweeping + heading);
  }

  /// Queues a jump point, unless it has been reached as cheaply.
  GRIDWALK_INLINE void reach(Cell cell, Distance distance, Heading heading) {
    if (cell == goal_) [[unlikely]]
      return arrive(distance);
    const CornerTable::Slot slot = corners_.slot(lanes_.position(cell, east));
    if (distance >= corners_[slot]) return;
    corners_[slot] = distance;
    push(cell, distance, heading, slot);
  }

  /// Queues a run or sweep, to go on from `cell`.
  void defer(Cell cell, Distance distance, unsigned way) {
    frontier_.reserve(most_successors);
    push(cell, distance, way, CornerTable::spare);
  }

  GRIDWALK_INLINE void push(Cell cell, Distance distance, unsigned way, CornerTable::Slot slot) {
    frontier_.push({.cell = cell, .distance = distance, .parent = current_, .slot = slot, .way = way},
                   rank_of(distance + estimate(cell)));
  }

  void arrive(Distance distance) {
    if (distance >= shortest_) return;
    shortest_ = distance;
    arrival_ = current_;
  }

  const Lanes& lanes_;
  CornerTable& corners_;
  Frontier& frontier_;
  Cell goal_;
  Frontier::Index current_ = Frontier::none;
  Frontier::Index arrival_ = Frontier::none;
  Distance shortest_ = CornerTable::unreached;
};

}  // namespace gridwalk::detail
