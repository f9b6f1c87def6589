#include "support/textbook.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numbers>

namespace gridwalk::bench {
namespace {

void trace(const std::vector<int>& parent, int start, int goal, std::vector<int>& route) {
  route.clear();
  for (int at = goal; at != start; at = parent[at]) route.push_back(at);
  std::reverse(route.begin(), route.end());
}

}  // namespace

FramedGrid::FramedGrid(const Grid& grid)
    : stride(grid.width() + 2), open(static_cast<std::size_t>(stride) * (grid.height() + 2)) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) open[index({x, y})] = grid.is_open({x, y}) ? 1 : 0;
  }
}

TextbookAStar::TextbookAStar(const Grid& grid, Moves moves)
    : grid_(grid),
      moves_(moves),
      cost_(grid_.open.size()),
      parent_(grid_.open.size()),
      seen_(grid_.open.size()),
      closed_(grid_.open.size()) {}

template <int directions>
bool TextbookAStar::search(int start, int goal) {
  constexpr std::array<Cell, 8> moves{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
  constexpr double extra = directions == 8 ? std::numbers::sqrt2 - 1 : 1;
  const auto later = [](const auto& a, const auto& b) { return a.first > b.first; };
  const int stride = grid_.stride;
  const int stamp = ++stamp_;
  const Cell target = grid_.cell(goal);
  seen_[start] = stamp;
  cost_[start] = 0;
  heap_.assign(1, {0, start});
  while (!heap_.empty() && heap_.front().second != goal) {
    const int at = heap_.front().second;
    std::pop_heap(heap_.begin(), heap_.end(), later);
    heap_.pop_back();
    if (closed_[at] == stamp) continue;
    closed_[at] = stamp;
    const Cell here = grid_.cell(at);
    for (int k = 0; k < directions; ++k) {
      const auto [dx, dy] = moves[k];
      const int next = at + dy * stride + dx;
      if (grid_.open[next] == 0 || closed_[next] == stamp) continue;
      if (k > 3 && (grid_.open[at + dx] == 0 || grid_.open[at + dy * stride] == 0)) continue;
      const double cost = cost_[at] + (k > 3 ? std::numbers::sqrt2 : 1);
      if (seen_[next] == stamp && cost >= cost_[next]) continue;
      seen_[next] = stamp;
      cost_[next] = cost;
      parent_[next] = at;
      const int across = std::abs(here.x + dx - target.x);
      const int down = std::abs(here.y + dy - target.y);
      heap_.emplace_back(cost + std::max(across, down) + extra * std::min(across, down), next);
      std::push_heap(heap_.begin(), heap_.end(), later);
    }
  }
  return !heap_.empty();
}

std::optional<double> TextbookAStar::find(Cell from, Cell to) {
  const int start = grid_.index(from);
  const int goal = grid_.index(to);
  if (!(moves_ == Moves::eight ? search<8>(start, goal) : search<4>(start, goal))) return std::nullopt;
  trace(parent_, start, goal, route_);
  return cost_[goal];
}

BreadthFirst::BreadthFirst(const Grid& grid)
    : grid_(grid), parent_(grid_.open.size()), seen_(grid_.open.size()), queue_(grid_.open.size()) {}

std::size_t BreadthFirst::search(int start, int goal) {
  const int stride = grid_.stride;
  const int stamp = ++stamp_;
  const char* const open = grid_.open.data();
  std::size_t tail = 0;
  queue_[tail++] = start;
  seen_[start] = stamp;
  for (std::size_t head = 0; head < tail && seen_[goal] != stamp; ++head) {
    const int at = queue_[head];
    for (const int next : {at + 1, at - 1, at + stride, at - stride}) {
      if (open[next] == 0 || seen_[next] == stamp) continue;
      seen_[next] = stamp;
      parent_[next] = at;
      queue_[tail++] = next;
    }
  }
  return tail;
}

std::optional<double> BreadthFirst::find(Cell from, Cell to) {
  const int start = grid_.index(from);
  const int goal = grid_.index(to);
  search(start, goal);
  if (seen_[goal] != stamp_) return std::nullopt;
  trace(parent_, start, goal, route_);
  return static_cast<double>(route_.size());
}

std::vector<Cell> BreadthFirst::region(Cell from) {
  constexpr int in_the_frame = 0;
  std::vector<Cell> cells(search(grid_.index(from), in_the_frame));
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = grid_.cell(queue_[i]);
  return cells;
}

}  // namespace gridwalk::bench
