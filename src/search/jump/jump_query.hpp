#pragma once

// One jump point search.
//
// Of the many shortest routes, it follows those that *sweep* before they *run*. A run goes straight until
// it meets a wall or a jump point. A sweep goes diagonally (with four moves: north or south) and starts two
// runs from each cell that it passes. Only at a jump point, on the side where the wall ended, may a new sweep
// begin. Every cell is reached by such a route, whichever way the ties between them fall.
//
// A sweep ends early where it is overtaken, since the cells beyond then have such routes from elsewhere.
//
// The queue orders nodes only roughly, so a jump point is taken again if a shorter way to it turns up, and
// the search ends when no node left could better the best route to the goal.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "gridwalk/rules.hpp"
#include "search/jump/corner_table.hpp"
#include "search/jump/frontier.hpp"
#include "search/jump/scan_lines.hpp"
#include "search/jump/survey.hpp"

namespace gridwalk::detail {

template <Moves moves>
class JumpQuery {
 public:
  /// The goal must be marked in `lanes`, and every distance in `corners` unreached.
  JumpQuery(const ScanLines& lanes, CornerTable& corners, Frontier& frontier, Cell goal)
      : lines_(lanes), corners_(corners), frontier_(frontier), goal_(goal) {}

  /// The last node before the goal on a shortest route, or `Frontier::none`.
  GRIDWALK_INLINE Frontier::Index search(Cell start) {
    frontier_.restart(rank_of(estimate(start)));
    frontier_.reserve(most_successors);
    // The sweep toward the goal goes first. If it gets there, the others are never made.
    for (unsigned turns = 4; turns > 0;) {
      turns -= eight ? 1 : 2;
      push({.cell = start, .slot = CornerTable::spare, .way = sweeping + (toward_goal(start) + turns) % 4});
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
  using Position = ScanLines::Position;

  static constexpr bool eight = moves == Moves::eight;
  // No fraction with a smaller denominator lies between this one and √2, so two lengths compare as they
  // truly do unless one has 1.3 billion more diagonals. No shortest route on 2³¹ cells has that many.
  static constexpr Distance straight = eight ? 1'311'738'121 : 1;
  static constexpr Distance diagonal = 1'855'077'841;

  /// A node's way is a heading to run in, or this plus a heading to sweep in. A diagonal sweep goes between
  /// its heading and the next to the right.
  static constexpr unsigned sweeping = 4;

  // A run or sweep that goes this far pauses at a checkpoint, and goes back in the queue. So one that leads
  // away from the goal does not cross the whole of an open map, and many that follow one line merge.
  static constexpr int longest_run = ScanLines::sight * ScanLines::window;
  static_assert(longest_sweep == CornerTable::spacing);
  /// Each of a node's two sweeps may queue two runs a step, and itself.
  static constexpr std::size_t most_successors = 2 * (2 * longest_sweep + 1);

  /// A fifth of a step with eight moves. With four, all estimates differ by even numbers.
  static std::uint64_t rank_of(Distance estimate) { return estimate >> (eight ? 28 : 1); }

  [[nodiscard]] GRIDWALK_INLINE Distance estimate(Cell cell) const {
    const auto across = static_cast<Distance>(std::abs(cell.x - goal_.x));
    const auto down = static_cast<Distance>(std::abs(cell.y - goal_.y));
    if constexpr (!eight) return across + down;
    return (across + down) * straight - std::min(across, down) * (2 * straight - diagonal);
  }

  [[nodiscard]] Heading toward_goal(Cell from) const {
    if (goal_.y >= from.y) return eight && goal_.x >= from.x ? east : south;
    return eight && goal_.x < from.x ? west : north;
  }

  GRIDWALK_INLINE void expand(const JumpNode& node) {
    const Heading heading = node.way % 4;
    if (node.way >= sweeping) [[unlikely]]
      return sweep(node, heading, 0b11);
    unsigned sides = wall_ends(lines_, node.cell, heading);
    if (sides == 0) [[unlikely]]
      run(node.cell, node.distance, heading);

    // Going straight on is one of the runs from a sweep's first cell. A second sweep leaves that one out.
    for (unsigned first_runs = eight ? 0b11 : 1 + heading / 2; sides != 0; sides &= sides - 1) {
      const unsigned left = ~sides & 1;
      sweep(node, (eight ? heading - left : heading + 1 + 2 * left) % 4, first_runs);
      first_runs = eight ? 0b01 : 0;
    }
  }

  /// `first_runs` has a bit for each run to make from the node's own cell.
  GRIDWALK_INLINE void sweep(const JumpNode& node, Heading heading, unsigned first_runs) {
    const Survey survey =
        eight ? survey_diagonal(lines_, node.cell, heading) : survey_column(lines_, node.cell, heading);
    const Cell step = eight ? ahead(step_of[heading], right_of(heading)) : step_of[heading];
    const auto cell_after = [&](int steps) {
      return Cell{node.cell.x + steps * step.x, node.cell.y + steps * step.y};
    };
    const auto distance_after = [&](int steps) {
      return node.distance + static_cast<Distance>(steps) * (eight ? diagonal : straight);
    };

    const int pause = CornerTable::steps_to_checkpoint(node.cell.y, step.y);
    std::uint64_t runs = survey.runs & (~std::uint64_t{0b11} | first_runs);
    if (survey.goes_on) [[unlikely]]
      runs &= ~std::uint64_t{0} >> (64 - 2 * pause);
    for (; runs != 0; runs &= runs - 1) {
      const int bit = std::countr_zero(runs);
      const Cell cell = cell_after(bit >> 1);
      if (cell == goal_) [[unlikely]]
        return arrive(distance_after(bit >> 1), current_);
      const auto second = static_cast<unsigned>(bit & 1);
      const bool overtaken = run(cell, distance_after(bit >> 1), eight ? (heading + second) % 4 : 2 * second);
      if (overtaken && bit >= 2) return;
    }
    if (survey.goes_on) [[unlikely]] {
      reach_checkpoint(cell_after(pause), distance_after(pause), sweeping + heading);
    }
  }

  /// True if `from` is overtaken: reached as cheaply by coming back from the jump point that the run ends at.
  /// What lies beyond it is then left to routes that run through it.
  GRIDWALK_INLINE bool run(Cell from, Distance distance, Heading heading) {
    const Position at = lines_.position(from, heading);
    int steps = 1;
    std::uint64_t stops = lines_.stops(at + steps);
    while (stops == 0) [[unlikely]] {
      if (steps > longest_run - ScanLines::window) {
        const Cell step = step_of[heading];
        const int pause = longest_run - CornerTable::spacing +
                          CornerTable::steps_to_checkpoint(step.x != 0 ? from.x : from.y, step.x + step.y);
        reach_checkpoint(ahead(from, heading, pause), distance + static_cast<Distance>(pause) * straight,
                         heading);
        return false;
      }
      steps += ScanLines::window;
      stops = lines_.stops(at + steps);
    }
    if ((stops & -stops & lines_.open(at + steps)) == 0) [[unlikely]]
      return false;
    steps += std::countr_zero(stops);
    const Cell cell = ahead(from, heading, steps);
    const Distance length = static_cast<Distance>(steps) * straight;
    if (cell == goal_) [[unlikely]] {
      arrive(distance + length, current_);
      return false;
    }
    const CornerTable::Slot slot = corners_.slot(lines_.position(cell, east));
    if (distance + length >= corners_[slot]) return corners_[slot] + length <= distance;
    follow({.cell = cell, .distance = distance + length, .parent = current_, .slot = slot, .way = heading},
           at + steps);
    return false;
  }

  /// Queues a jump point. The bends of a corridor leave no choice, so it goes round those first.
  GRIDWALK_INLINE void follow(JumpNode node, Position at) {
    for (Heading turn = way_round(lines_, at, node.way); turn != node.way; turn = way_round(lines_, at, turn))
        [[unlikely]] {
      at = lines_.position(node.cell, turn);
      const std::uint64_t stops = lines_.stops(at + 1);
      if (stops == 0) break;
      const int steps = 1 + std::countr_zero(stops);
      at += steps;
      if ((lines_.open(at) & 1) == 0) return;
      frontier_.reserve(1 + most_successors);
      corners_[node.slot] = node.distance;
      node = {.cell = ahead(node.cell, turn, steps),
              .distance = node.distance + static_cast<Distance>(steps) * straight,
              .parent = frontier_.keep(node),
              .way = turn};
      if (node.cell == goal_) return arrive(node.distance, node.parent);
      node.slot = corners_.slot(lines_.position(node.cell, east));
      if (node.distance >= corners_[node.slot]) return;
    }
    if (!eight && node.way % 2 == 1) node.way += sweeping;
    corners_[node.slot] = node.distance;
    push(node);
  }

  GRIDWALK_INLINE void reach_checkpoint(Cell cell, Distance distance, unsigned way) {
    const CornerTable::Slot slot = corners_.checkpoint_slot(cell);
    if (distance >= corners_[slot]) return;
    corners_[slot] = distance;
    push({.cell = cell, .distance = distance, .parent = current_, .slot = slot, .way = way});
  }

  GRIDWALK_INLINE void push(const JumpNode& node) {
    frontier_.push(node, rank_of(node.distance + estimate(node.cell)));
  }

  void arrive(Distance distance, Frontier::Index last) {
    if (distance >= shortest_) return;
    shortest_ = distance;
    arrival_ = last;
  }

  const ScanLines& lines_;
  CornerTable& corners_;
  Frontier& frontier_;
  Cell goal_;
  Frontier::Index current_ = Frontier::none;
  Frontier::Index arrival_ = Frontier::none;
  Distance shortest_ = CornerTable::unreached;
};

}  // namespace gridwalk::detail
