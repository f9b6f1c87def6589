#include "gridwalk/router.hpp"

#include <algorithm>
#include <numbers>
#include <queue>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/route_builder.hpp"

namespace gridwalk {

class Router::State {
 public:
  const Grid* grid;
  const Costs* costs;
  Rules rules;

  [[nodiscard]] int scale() const { return rules.thin_walls ? 2 : 1; }
  [[nodiscard]] Cell fine(Cell cell) const {
    return {cell.x * scale() + scale() - 1, cell.y * scale() + scale() - 1};
  }

  [[nodiscard]] bool straight(Cell at, int dx, int dy) const {
    return grid->is_open({fine(at).x + dx, fine(at).y + dy}) && grid->is_open(fine({at.x + dx, at.y + dy}));
  }

  [[nodiscard]] bool allows(Cell at, int dx, int dy) const {
    if (dx == 0 || dy == 0) return straight(at, dx, dy);
    if (rules.moves == Moves::four || !grid->is_open(fine({at.x + dx, at.y + dy}))) return false;
    const int ways = int{straight(at, dx, 0) && straight({at.x + dx, at.y}, 0, dy)} +
                     int{straight(at, 0, dy) && straight({at.x, at.y + dy}, dx, 0)};
    return ways + static_cast<int>(rules.cut_corners) >= 2;
  }

  [[nodiscard]] Field spread(std::span<const Cell> from, double limit) const {
    const int width = grid->width() / scale();
    const int height = grid->height() / scale();
    std::vector<double> values(static_cast<std::size_t>(width) * height, -1);
    std::vector<std::uint8_t> steps(values.size());
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const Cell cell : from) {
      detail::check_open(fine(cell), *grid, "the start");
      values[cell.y * width + cell.x] = 0;
      queue.emplace(0, cell.y * width + cell.x);
    }
    while (!queue.empty()) {
      const auto [cost, index] = queue.top();
      queue.pop();
      if (cost > values[index]) continue;
      const Cell at{index % width, index / width};
      for (int move = 0; move < 9; ++move) {
        const int dx = move % 3 - 1;
        const int dy = move / 3 - 1;
        if (move == 4 || !allows(at, dx, dy)) continue;
        const int next = index + dy * width + dx;
        const double total = cost + (costs ? costs->at({at.x + dx, at.y + dy}) : 1) *
                                        (dx != 0 && dy != 0 ? std::numbers::sqrt2 : 1);
        if (total > limit || (values[next] >= 0 && values[next] <= total)) continue;
        values[next] = total;
        steps[next] = detail::FieldValues::step(-dx, -dy);
        queue.emplace(total, next);
      }
    }
    return detail::FieldValues::make(width, height, std::move(values), std::move(steps));
  }
};

Router::Router(const Grid& grid, const Rules& rules) : state_(new State{&grid, nullptr, rules}) {}
Router::Router(const Grid& grid, const Costs& costs, const Rules& rules)
    : state_(new State{&grid, &costs, rules}) {}
Router::Router(const Router& other) : state_(new State(*other.state_)) {}
Router::Router(Router&& other) noexcept = default;
Router::~Router() = default;

Router& Router::operator=(Router other) noexcept {
  state_ = std::move(other.state_);
  return *this;
}

std::optional<Route> Router::find(Cell from, Cell to) { return find({&from, 1}, {&to, 1}); }

std::optional<Route> Router::find(std::span<const Cell> from, std::span<const Cell> to) {
  const Field all = field(from);
  std::optional<Cell> best;
  for (const Cell cell : to) {
    detail::check_open(state_->fine(cell), *state_->grid, "the goal");
    if (all.at(cell) >= 0 && (!best || all.at(cell) < all.at(*best))) best = cell;
  }
  if (!best) return std::nullopt;
  detail::RouteBuilder route(*best);
  while (const auto next = all.next(route.at())) route.go(*next);
  route.reverse();
  return route.finish(all.at(*best));
}

std::optional<double> Router::cost(Cell from, Cell to) {
  const auto route = find(from, to);
  return route ? std::optional(route->cost()) : std::nullopt;
}

Field Router::field(std::span<const Cell> from, double limit) { return state_->spread(from, limit); }
Field Router::field(Cell from, double limit) { return field({&from, 1}, limit); }

Preparation Router::prepare(const PrepareOptions& /*options*/) { return {.method = "Dijkstra's search"}; }

}  // namespace gridwalk
