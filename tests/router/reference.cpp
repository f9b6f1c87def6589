#include "reference.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>
#include <utility>

namespace gridwalk::test {
namespace {

Grid with_posts_at_wall_ends(const Grid& map) {
  Grid grid = map;
  for (int y = 0; y < map.height(); y += 2) {
    for (int x = 0; x < map.width(); x += 2) {
      grid.set_open({x, y}, map.is_open({x - 1, y}) && map.is_open({x + 1, y}) && map.is_open({x, y - 1}) &&
                                map.is_open({x, y + 1}));
    }
  }
  return grid;
}

Grid eroded(const Grid& map, double radius) {
  Grid grid = map;
  const auto reach = static_cast<int>(radius);
  for (int y = -1; y <= map.height(); ++y) {
    for (int x = -1; x <= map.width(); ++x) {
      if (map.is_open({x, y})) continue;
      for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
          const Cell cell{x + dx, y + dy};
          if (dx * dx + dy * dy <= radius * radius && map.contains(cell)) grid.set_open(cell, false);
        }
      }
    }
  }
  return grid;
}

}  // namespace

double Tally::cost() const {
  return (static_cast<double>(straight_tenths) + std::numbers::sqrt2 * static_cast<double>(diagonal_tenths)) /
         10;
}

bool Tally::operator<(const Tally& other) const {
  if (cost() != other.cost()) return cost() < other.cost();
  return lines != other.lines ? lines < other.lines : steps < other.steps;
}

Reference::Reference(const Grid& map, const Costs* costs, const Rules& rules)
    : grid_(rules.thin_walls ? eroded(with_posts_at_wall_ends(map), 2 * rules.radius)
                             : eroded(map, rules.radius)),
      costs_(costs),
      rules_(rules),
      pitch_(rules.thin_walls ? 2 : 1) {}

std::vector<Cell> Reference::open_cells() const {
  std::vector<Cell> cells;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      if (is_open({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

bool Reference::allows_straight(Cell from, Cell to) const {
  const bool door = !rules_.thin_walls || grid_.is_open({from.x + to.x + 1, from.y + to.y + 1});
  return door && is_open(from) && is_open(to);
}

bool Reference::allows(Cell from, Cell to) const {
  if (std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)) != 1) return false;
  if (from.x == to.x || from.y == to.y) return allows_straight(from, to);
  if (rules_.moves == Moves::four || !is_open(from) || !is_open(to)) return false;
  int walls = 0;
  for (const Cell side : {Cell{from.x, to.y}, Cell{to.x, from.y}}) {
    if (!allows_straight(from, side) || !allows_straight(side, to)) ++walls;
  }
  if (rules_.thin_walls) {
    if (walls == 2) return false;
    if (!grid_.is_open({from.x + to.x + 1, from.y + to.y + 1})) walls = 1;
  }
  return walls <= static_cast<int>(rules_.cut_corners);
}

bool Reference::sees(Cell from, Cell to) const {
  const Cell a = on_grid(from);
  const Cell b = on_grid(to);
  for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
    for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
      // A square touches the line when its centre is no farther from it than its corners are from the centre.
      const int off_line = std::abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x));
      if (2 * off_line <= std::abs(b.x - a.x) + std::abs(b.y - a.y) && !grid_.is_open({x, y})) return false;
    }
  }
  return true;
}

Tally Reference::after(Tally tally, Cell from, Cell to, bool turns) const {
  const std::int64_t tenths = costs_ != nullptr ? std::llround(10 * costs_->at(to)) : 10;
  (from.x == to.x || from.y == to.y ? tally.straight_tenths : tally.diagonal_tenths) += tenths;
  if (turns && rules_.fewest_turns) ++tally.lines;
  ++tally.steps;
  return tally;
}

std::vector<std::optional<Tally>> Reference::spread(std::span<const Cell> from) const {
  constexpr int at_rest = 4;
  struct State {
    Tally tally;
    Cell cell;
    int heading = at_rest;

    bool operator<(const State& other) const { return other.tally < tally; }
  };
  std::vector<std::optional<Tally>> best(static_cast<std::size_t>(width()) * height());
  std::vector<char> done(9 * best.size());
  std::priority_queue<State> queue;
  for (const Cell cell : from) queue.push({{}, cell});
  while (!queue.empty()) {
    const auto [tally, at, heading] = queue.top();
    queue.pop();
    const int index = at.y * width() + at.x;
    if (std::exchange(done[9 * index + heading], 1) != 0) continue;
    if (!best[index]) best[index] = tally;
    if (tally.cost() > best[index]->cost()) continue;
    for (int move = 0; move < 9; ++move) {
      const Cell next{at.x + move % 3 - 1, at.y + move / 3 - 1};
      if (!allows(at, next)) continue;
      const State state{after(tally, at, next, move != heading), next, rules_.fewest_turns ? move : at_rest};
      const std::optional<Tally>& known = best[next.y * width() + next.x];
      if (!known || known->cost() == state.tally.cost()) queue.push(state);
    }
  }
  return best;
}

std::optional<Tally> Reference::walk(std::span<const Cell> cells) const {
  Tally tally;
  Cell heading;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (!allows(cells[i - 1], cells[i])) return std::nullopt;
    const Cell move{cells[i].x - cells[i - 1].x, cells[i].y - cells[i - 1].y};
    tally = after(tally, cells[i - 1], cells[i], std::exchange(heading, move) != move);
  }
  return tally;
}

}  // namespace gridwalk::test
