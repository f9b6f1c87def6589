#include "trial.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/message.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

using detail::concat;

bool close(double a, double b) { return std::abs(a - b) <= 1e-11 * std::max(a, b); }

bool holds(const std::vector<Cell>& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

/// Where a route should end, and what it should use.
struct Wanted {
  int squared_miss = 0;
  Tally tally;
};

int squared_miss(Cell cell, const std::vector<Cell>& goals) {
  int least = 1 << 30;
  for (const Cell goal : goals) {
    least = std::min(least, (cell.x - goal.x) * (cell.x - goal.x) + (cell.y - goal.y) * (cell.y - goal.y));
  }
  return least;
}

Wanted wanted(const Reference& reference, const std::vector<Cell>& from, const std::vector<Cell>& to) {
  const auto tallies = reference.spread(from);
  Wanted best{.squared_miss = 1 << 30};
  for (const Cell cell : reference.open_cells()) {
    const std::optional<Tally>& tally = tallies[cell.y * reference.width() + cell.x];
    const int miss = squared_miss(cell, to);
    if (tally && (miss < best.squared_miss || (miss == best.squared_miss && *tally < best.tally))) {
      best = {miss, *tally};
    }
  }
  return best;
}

std::string fault_in_walk(const Reference& reference, const Route& route, const Tally& best) {
  const std::optional<Tally> tally = reference.walk(cells_of(route));
  if (!tally) return "an illegal move";
  if (best < *tally || *tally < best) {
    return concat("cost, lines and steps ", tally->cost(), ' ', tally->lines, ' ', tally->steps, ", not ",
                  best.cost(), ' ', best.lines, ' ', best.steps);
  }
  return close(route.cost(), best.cost()) && route.steps() == best.steps ? ""
                                                                         : "a misreported cost or length";
}

std::string fault_in_waypoints(const Reference& reference, const Route& route, const Tally& best) {
  const std::vector<Cell> points = cells_of(route);
  double length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Cell a = points[i - 1];
    const Cell b = points[i];
    if (a == b || !(reference.sees(a, b) || reference.allows(a, b)))
      return concat("no way from ", a, " to ", b);
    if (i > 1 && reference.sees(points[i - 2], b)) return concat("a needless waypoint at ", a);
    length += std::hypot(a.x - b.x, a.y - b.y);
  }
  if (length > best.cost() + 1e-9) return "longer for being smoothed";
  return close(route.cost(), length) ? "" : "a misreported length";
}

std::string fault_in_field(const Reference& reference, const Field& field, const std::vector<Cell>& from,
                           double limit) {
  const auto tallies = reference.spread(from);
  for (int index = 0; index < std::ssize(tallies); ++index) {
    const Cell cell{index % reference.width(), index / reference.width()};
    const std::optional<Tally>& tally = tallies[index];
    const std::optional<Cell> next = field.next(cell);
    if (!tally || tally->cost() > limit) {
      if (field.at(cell) != -1 || next) return concat("a way to ", cell);
    } else if (!close(field.at(cell), tally->cost())) {
      return concat(field.at(cell), " at ", cell, ", not ", tally->cost());
    } else if (next.has_value() == holds(from, cell)) {
      return concat("a next step at a source, or none elsewhere, at ", cell);
    } else if (next) {
      const std::optional<Tally> move = reference.walk(std::array{*next, cell});
      const std::optional<Tally>& before = tallies[next->y * reference.width() + next->x];
      if (!move || !close(before->cost() + move->cost(), tally->cost()) ||
          before->steps + 1 != tally->steps) {
        return concat("a wrong next step at ", cell);
      }
    }
  }
  return "";
}

}  // namespace

Trial::Trial(unsigned options, int width, int height, std::uint64_t seed) : options_(options), random_(seed) {
  const int pitch = has(thin_walls) ? 2 : 1;
  rules_ = {.moves = has(eight) ? Moves::eight : Moves::four,
            .cut_corners = static_cast<CutCorners>(has(cut_corners) ? 1 + below(2) : 0),
            .radius = has(radius) ? std::array{0.5, 1.0, 1.5, 2.0, 2.5}[below(5)] / pitch : 0,
            .nearest = has(nearest),
            .fewest_turns = has(fewest_turns),
            .smooth = has(smooth),
            .thin_walls = has(thin_walls)};
  const double walls = std::array{0.0, 0.03, 0.15, 0.3, 0.45}[below(5)] / (has(radius) ? 8 : 1);
  grid_ = random_grid(pitch * (width + 1) - 1, pitch * (height + 1) - 1, walls, random_());
  if (has(costs)) {
    const std::array<std::vector<double>, 6> palettes{
        {{1, 1, 1, 2}, {0, 0, 1}, {0.1, 0.2, 0.3, 0.7}, {1, 2, 3, 4, 5, 6, 7, 8, 9}, {0, 0.1, 5, 9000}, {0}}};
    palette_ = palettes[below(palettes.size())];
    costs_.emplace(width, height);
    for (int i = 0; i < width * height; ++i) costs_->set({i % width, i / width}, random_cost());
    router_.emplace(grid_, *costs_, rules_);
  } else {
    router_.emplace(grid_, rules_);
  }
  if (has(prepared)) router_->prepare();
}

std::string Trial::race_route() {
  const Reference plain = reference();
  const std::vector<Cell> open = plain.open_cells();
  if (open.empty()) return "";
  const std::vector<Cell> from = random_ends(open);
  std::vector<Cell> to = random_ends(open);
  if (has(nearest)) to.back() = {below(plain.width()), below(plain.height())};

  const auto route = has(several_ends) ? router_->find(from, to) : router_->find(from[0], to[0]);
  if (!has(several_ends)) {
    const std::optional<double> cost = router_->cost(from[0], to[0]);
    if (cost != (route ? std::optional{route->cost()} : std::nullopt)) return "cost and find disagree";
  }
  const auto [miss, tally] = wanted(plain, from, to);
  if (route.has_value() != (miss == 0 || has(nearest)))
    return route ? "a route where there is none" : "no route";
  if (!route) return "";
  if (!holds(from, route->front()) || squared_miss(route->back(), to) != miss) return "a wrong end";
  if (route->reached() != (miss == 0)) return "a wrong word on reaching the goal";
  return has(smooth) ? fault_in_waypoints(plain, *route, tally) : fault_in_walk(plain, *route, tally);
}

std::string Trial::race_field() {
  Rules rules = rules_;
  rules.fewest_turns = false;
  const Reference plain{grid_, costs_ ? &*costs_ : nullptr, rules};
  const std::vector<Cell> open = plain.open_cells();
  if (open.empty()) return "";
  const std::vector<Cell> from = random_ends(open);
  const double limit = below(2) == 0 ? INFINITY : below(10 * (plain.width() + plain.height())) / 10.0;
  return fault_in_field(plain, router_->field(from, limit), from, limit);
}

void Trial::edit(int count) {
  for (int i = 0; i < count; ++i) {
    const Cell cell{below(grid_.width()), below(grid_.height())};
    grid_.set_open(cell, !grid_.is_open(cell) || (has(radius) && below(4) > 0));
    if (costs_)
      costs_->set({below(costs_->width()), below(costs_->height())}, below(8) > 0 ? random_cost() : 0.1);
  }
}

double Trial::random_cost() { return palette_[below(palette_.size())]; }

std::vector<Cell> Trial::random_ends(const std::vector<Cell>& among) {
  std::vector<Cell> cells(has(several_ends) ? 1 + below(below(2) == 0 ? 3 : 10) : 1);
  for (Cell& cell : cells) cell = among[below(among.size())];
  return cells;
}

}  // namespace gridwalk::test
