#pragma once

// Textbook A* for each movement rule: one loop with a binary heap, compiled afresh for each rule's moves and
// estimate, so that none pays for another's.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <numbers>
#include <optional>
#include <utility>
#include <vector>

#include "support/textbook.hpp"

namespace gridwalk::bench {

class StateAStar {
 public:
  explicit StateAStar(std::size_t states) : nodes_(states) {}

  /// `expand(state, offer)` calls `offer(next, cost, estimate)` for each move, where `estimate()` bounds the
  /// cost on from `next`. It is called only if `next` has become cheaper.
  template <class IsGoal, class Expand>
  [[nodiscard]] std::optional<double> find(int start, IsGoal is_goal, Expand expand,
                                           double limit = std::numeric_limits<double>::infinity()) {
    const auto later = [](const auto& a, const auto& b) { return a.first > b.first; };
    const int stamp = ++stamp_;
    nodes_[start] = {0, start, stamp, 0};
    heap_.assign(1, {0, start});
    while (!heap_.empty() && heap_.front().first <= limit) {
      std::pop_heap(heap_.begin(), heap_.end(), later);
      const int at = heap_.back().second;
      heap_.pop_back();
      if (std::exchange(nodes_[at].closed, stamp) == stamp) continue;
      if (is_goal(at)) {
        route_.assign(1, at);
        while (route_.back() != start) route_.push_back(nodes_[route_.back()].parent);
        std::reverse(route_.begin(), route_.end());
        return nodes_[at].cost;
      }
      expand(at, [&](int next, double price, auto estimate) {
        const double cost = nodes_[at].cost + price;
        if (nodes_[next].seen == stamp && (nodes_[next].closed == stamp || cost >= nodes_[next].cost)) return;
        nodes_[next] = {cost, at, stamp, 0};
        heap_.emplace_back(cost + estimate(), next);
        std::push_heap(heap_.begin(), heap_.end(), later);
      });
    }
    return std::nullopt;
  }

 private:
  struct Node {
    double cost = 0;
    int parent = 0;
    int seen = 0;
    int closed = 0;
  };

  int stamp_ = 0;
  std::vector<Node> nodes_;
  std::vector<std::pair<double, int>> heap_;
  std::vector<int> route_;
};

inline constexpr std::array<Cell, 8> eight_moves{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

[[nodiscard]] inline double octile(int dx, int dy, double diagonal = std::numbers::sqrt2) {
  return std::max(std::abs(dx), std::abs(dy)) + (diagonal - 1) * std::min(std::abs(dx), std::abs(dy));
}
[[nodiscard]] inline double octile(Cell a, Cell b, double diagonal = std::numbers::sqrt2) {
  return octile(a.x - b.x, a.y - b.y, diagonal);
}

/// Calls `visit(move, next, cell)` for each of `eight_moves` from `at` that cuts no corner.
template <class Visit>
void for_each_of_eight(const FramedGrid& grid, int at, Visit visit) {
  const Cell here = grid.cell(at);
  for (int move = 0; move < 8; ++move) {
    const auto [dx, dy] = eight_moves[move];
    const int next = at + dy * grid.stride + dx;
    if (grid.open[next] == 0 || (move > 3 && (grid.open[at + dx] == 0 || grid.open[next - dx] == 0)))
      continue;
    visit(move, next, Cell{here.x + dx, here.y + dy});
  }
}

}  // namespace gridwalk::bench
