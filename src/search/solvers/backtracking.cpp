// The maze solved by recursive backtracking.
//
// To explore from a cell: step onto it, explore from each neighbour in turn, and step off it again. Trying
// every path like that would take exponential time, so a path gives up at a cell that was already reached in
// as few steps: nothing that lies beyond can be reached any sooner this time. The same rule stops it going in
// circles.
//
// GRIDWALK_NOINLINE is no part of the method. It keeps the helpers' variables out of `explore`, so that each
// level of the recursion takes under 64 bytes of stack.

#include <limits>
#include <vector>

#include "core/machine/compiler.hpp"
#include "search/solvers/methods.hpp"

namespace gridwalk::detail::textbook {
namespace {

class Backtracker {
 public:
  Backtracker(const Maze& maze, Recorder& recorder)
      : maze_(maze), recorder_(recorder), fewest_steps_(maze.table(std::numeric_limits<int>::max())) {}

  std::vector<Cell> solve() {
    enter(maze_.start());
    explore();
    leave();
    return best_;
  }

 private:
  /// Tries every way on from the end of the path, and leaves the path as it found it.
  GRIDWALK_NOINLINE void explore() {
    if (is_at_exit()) {
      keep_if_better();
      return;
    }
    for (int way = north; way <= east; ++way) {  // North, south, west, east.
      if (try_step(static_cast<Direction>(way))) {
        explore();
        leave();  // Backtrack.
      }
    }
  }

  /// Takes the step, unless it meets a wall or a cell that was already reached in as few steps.
  GRIDWALK_NOINLINE bool try_step(Direction way) {
    if (!maze_.can_step(path_.back(), way)) return false;
    const Cell next = moved(path_.back(), way);
    if (fewest_steps_[next] <= steps() + 1) return false;
    enter(next);
    return true;
  }

  void enter(Cell cell) {
    path_.push_back(cell);
    fewest_steps_[cell] = steps();
    recorder_.note(TraceEvent::Kind::enter, cell, steps());
  }

  /// The step is undone, but not what it taught: `fewest_steps_` stays.
  GRIDWALK_NOINLINE void leave() {
    recorder_.note(TraceEvent::Kind::leave, path_.back(), steps());
    path_.pop_back();
  }

  /// Only a shorter route replaces the best, so a tie goes to the one that was tried first.
  GRIDWALK_NOINLINE void keep_if_better() {
    if (!best_.empty() && best_.size() <= path_.size()) return;
    best_ = path_;
    recorder_.note(TraceEvent::Kind::better, path_.back(), steps());
  }

  [[nodiscard]] GRIDWALK_NOINLINE bool is_at_exit() const { return maze_.is_exit(path_.back()); }
  [[nodiscard]] int steps() const { return static_cast<int>(path_.size()) - 1; }

  const Maze& maze_;
  Recorder& recorder_;
  /// From the start to where the search stands.
  std::vector<Cell> path_;
  /// The shortest route to an exit so far.
  std::vector<Cell> best_;
  /// The fewest steps in which each cell has been reached.
  CellTable<int> fewest_steps_;
};

}  // namespace

std::vector<Cell> backtracking(const Maze& maze, Recorder& recorder) {
  return Backtracker(maze, recorder).solve();
}

}  // namespace gridwalk::detail::textbook
