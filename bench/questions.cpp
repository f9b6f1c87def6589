// What should take little time on a large map: queries that have no route, one free cell, `connected` and
// `reach`. Usage: bench_questions

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <random>
#include <string>

#include "gridwalk/error.hpp"
#include "gridwalk/router.hpp"
#include "support/table.hpp"
#include "support/timing.hpp"

namespace gridwalk::bench {
namespace {

constexpr Cell start{1, 1};

void expect(bool holds) {
  if (!holds) throw Error("gridwalk gave a wrong answer.");
}

/// A fifth of the cells are walls, but for the corner of `start`, and a room near the far corner with one
/// door.
struct Site {
  explicit Site(int side)
      : grid(side, side), costs(side, side), goal{side - 20, side - 20}, door{goal.x - 8, goal.y} {
    std::mt19937 random{1};
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const int ring = std::max(std::abs(x - goal.x), std::abs(y - goal.y));
        grid.set_open({x, y}, ring != 8 && (random() % 5 != 0 || ring < 12 || std::max(x, y) < 16));
        costs.set({x, y}, 1 + static_cast<double>(random() % 2) / 8);
      }
    }
  }

  /// The time to read every cell once.
  [[nodiscard]] double pass() const {
    return best_seconds(3, [this] {
      double sum = 0;
      for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) sum += grid.is_open({x, y}) ? 1 : 0;
      }
      expect(sum > 0);
    });
  }

  Grid grid;
  Costs costs;
  Cell goal;
  Cell door;
};

void add(Table& table, const std::string& name, double seconds, double baseline, double target) {
  table.add({name, figure(1e6 * seconds), figure(1e6 * baseline), figure(seconds / baseline),
             at_most(target, seconds / baseline)});
}

void walled_off(Table& table) {
  Site site{2048};
  const double pass = site.pass();
  const auto race = [&](const std::string& name, Router router) {
    const auto fail = [&] { return best_seconds(1, [&] { expect(!router.find(start, site.goal)); }); };
    add(table, "first query into a shut room, " + name + " / a pass", fail(), pass, 1);
    site.grid.set_open(site.door, true);
    const double search = best_seconds(1, [&] { expect(router.find(start, site.goal).has_value()); });
    site.grid.set_open(site.door, false);
    add(table, "the door shuts again, " + name + " / the route", fail(), search, 0.1);
  };
  race("unit costs", Router{site.grid, {.moves = Moves::eight}});
  race("costs", Router{site.grid, site.costs, {.moves = Moves::eight}});
  race("hexagons", Router{site.grid, {.hex = Hex::odd_r}});
}

void free_cell(Table& table) {
  Site site{1024};
  site.grid.set_open(site.door, true);
  Router router{site.grid, site.costs, {.moves = Moves::eight}};
  const Cell from = router.nearest_open({500, 500}).value();
  const Cell to = router.nearest_open({800, 600}).value();
  const auto route = [&] { return best_seconds(5, [&] { expect(router.find(from, to).has_value()); }); };
  const double before = route();
  site.costs.set(router.nearest_open({650, 550}).value(), 0);
  add(table, "a route with one free cell / with none", route(), before, 1.5);
}

void questions(Table& table) {
  const auto time = [](int side, auto ask) {
    const Site site{side};
    Router router{site.grid, site.costs, {.moves = Moves::eight}};
    constexpr int calls = 200;
    const auto work = [&] {
      for (int i = 0; i < calls; ++i) expect(ask(router, site));
    };
    return best_seconds(4, work) / calls;
  };
  const auto reach = [](Router& router, const Site&) { return router.reach(start, 10).size() > 50; };
  const auto connected = [](Router& router, const Site& site) { return !router.connected(start, site.goal); };
  add(table, "reach of 10 on 4096x4096 / on 64x64", time(4096, reach), time(64, reach), 1.5);
  add(table, "connected on 2048x2048 / on 64x64", time(2048, connected), time(64, connected), 1.5);
}

}  // namespace
}  // namespace gridwalk::bench

int main() try {
  using namespace gridwalk::bench;
  Table table{{"case / baseline", "µs", "baseline µs", "ratio", "target"}};
  walled_off(table);
  free_cell(table);
  questions(table);
  table.print("Small jobs on large maps");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_questions: %s\n", error.what());
  return 1;
}
