#include "support/weighted.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <numbers>
#include <random>

namespace gridwalk::bench {
namespace {

template <class Draw>
Costs random_costs(int width, int height, Draw draw) {
  std::mt19937 random{1};
  Costs costs{width, height};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) costs.set({x, y}, draw(random()));
  }
  return costs;
}

Costs digits(int width, int height) {
  return random_costs(width, height, [](auto bits) { return static_cast<double>(1 + bits % 9); });
}

Costs fractions(int width, int height) {
  return random_costs(width, height, [](auto bits) { return static_cast<double>(bits) * 0x1p-32; });
}

Costs patches(int width, int height) {
  std::mt19937 random{1};
  const auto below = [&random](int bound) { return static_cast<int>(random() % bound); };
  Costs costs{width, height};
  for (int patch = 0; patch < width * height / 1000; ++patch) {
    const Cell corner{below(width), below(height)};
    const Cell end{std::min(width, corner.x + 4 + below(32)), std::min(height, corner.y + 4 + below(32))};
    const double cost = std::array{2, 3, 5, 20}[below(4)];
    for (int y = corner.y; y < end.y; ++y) {
      for (int x = corner.x; x < end.x; ++x) costs.set({x, y}, cost);
    }
  }
  return costs;
}

}  // namespace

std::span<const CostKind> cost_kinds() {
  static constexpr std::array<CostKind, 3> kinds{
      {{"patches", patches}, {"digits", digits}, {"fractions", fractions}}};
  return kinds;
}

WeightedAStar::WeightedAStar(const Grid& grid, const Costs& costs, Moves moves)
    : grid_(grid),
      size_{grid.width(), grid.height()},
      moves_(moves),
      least_(std::numeric_limits<double>::max()),
      prices_(grid_.open.size()),
      nodes_(grid_.open.size()),
      closed_(grid_.open.size()) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      prices_[grid_.index({x, y})] = costs.at({x, y});
      if (grid.is_open({x, y})) least_ = std::min(least_, costs.at({x, y}));
    }
  }
}

template <int Directions, bool Guided>
void WeightedAStar::search(int start, int goal) {
  constexpr std::array<int, 8> dx{1, -1, 0, 0, 1, 1, -1, -1};
  constexpr std::array<int, 8> dy{0, 0, 1, -1, 1, -1, 1, -1};
  const auto later = [](const auto& a, const auto& b) { return a.first > b.first; };
  const auto estimate = [least = least_, target = grid_.cell(goal)](int x, int y) {
    const int a = std::abs(x - target.x);
    const int b = std::abs(y - target.y);
    return least * (Directions == 4 ? a + b : std::max(a, b) + (std::numbers::sqrt2 - 1) * std::min(a, b));
  };
  const int stride = grid_.stride;
  const int stamp = ++stamp_;
  nodes_[start] = {0, start, stamp};
  heap_.assign(1, {0, start});
  while (!heap_.empty() && heap_.front().second != goal) {
    std::pop_heap(heap_.begin(), heap_.end(), later);
    const int at = heap_.back().second;
    heap_.pop_back();
    if (std::exchange(closed_[at], stamp) == stamp) continue;
    const Cell here = grid_.cell(at);
    for (int k = 0; k < Directions; ++k) {
      const int next = at + dy[k] * stride + dx[k];
      if (grid_.open[next] == 0 || closed_[next] == stamp) continue;
      if (k > 3 && (grid_.open[at + dx[k]] == 0 || grid_.open[next - dx[k]] == 0)) continue;
      const double cost = nodes_[at].cost + prices_[next] * (k > 3 ? std::numbers::sqrt2 : 1);
      if (nodes_[next].seen == stamp && cost >= nodes_[next].cost) continue;
      nodes_[next] = {cost, at, stamp};
      heap_.emplace_back(Guided ? cost + estimate(here.x + dx[k], here.y + dy[k]) : cost, next);
      std::push_heap(heap_.begin(), heap_.end(), later);
    }
  }
}

std::optional<double> WeightedAStar::find(Cell from, Cell to) {
  const int start = grid_.index(from);
  const int goal = grid_.index(to);
  moves_ == Moves::eight ? search<8, true>(start, goal) : search<4, true>(start, goal);
  if (heap_.empty()) return std::nullopt;
  route_.assign(1, goal);
  while (route_.back() != start) route_.push_back(nodes_[route_.back()].parent);
  std::reverse(route_.begin(), route_.end());
  return nodes_[goal].cost;
}

std::vector<double> WeightedAStar::field(Cell from) {
  constexpr int in_the_frame = 0;
  const int start = grid_.index(from);
  moves_ == Moves::eight ? search<8, false>(start, in_the_frame) : search<4, false>(start, in_the_frame);
  std::vector<double> values(static_cast<std::size_t>(size_.x) * size_.y);
  double* value = values.data();
  for (int y = 0; y < size_.y; ++y) {
    const Node* const row = &nodes_[grid_.index({0, y})];
    for (int x = 0; x < size_.x; ++x) *value++ = row[x].seen == stamp_ ? row[x].cost : -1;
  }
  return values;
}

}  // namespace gridwalk::bench
