// Dodging on 1000×1000 valleys, beside a plain breadth-first search over (cell, minute).

#include "gridwalk/dodge.hpp"

#include <cstdint>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include "support/table.hpp"
#include "support/timing.hpp"

namespace {

using namespace gridwalk;

constexpr int side = 1000;
constexpr Cell start{1, 0};
constexpr Cell way_out{side - 2, side - 1};

/// A framed valley whose clouds wrap, held both for gridwalk and as flat arrays of a byte a cell.
struct DodgeMap {
  Grid floor{side, side, false};
  Clouds clouds{side, side, Wrap::inside_frame};
  std::vector<std::uint8_t> walls = std::vector<std::uint8_t>(side * side, 1);
  /// A bit for each wind.
  std::vector<std::uint8_t> winds = std::vector<std::uint8_t>(side * side);

  DodgeMap(double cloudy, double walled) {
    std::mt19937_64 random(1);
    const auto chance = [&](double odds) { return static_cast<double>(random() >> 11) < odds * 0x1p53; };
    for (int y = 1; y < side - 1; ++y) {
      for (int x = 1; x < side - 1; ++x) {
        const bool near_an_end = x + y < 8 || x + y > 2 * side - 10;
        if (!near_an_end && chance(walled)) continue;
        open({x, y});
        if (!chance(cloudy)) continue;
        const auto wind = static_cast<int>(random() % 4);
        clouds.add({x, y}, static_cast<Wind>(wind));
        winds[y * side + x] = 1 << wind;
      }
    }
    open(start);
    open(way_out);
  }

  void open(Cell cell) {
    floor.set_open(cell, true);
    walls[cell.y * side + cell.x] = 0;
  }
};

/// Marks the walls and the clouds of one minute, in loops that the compiler vectorises.
void mark_blocked(const DodgeMap& valley, int minute, std::uint8_t* blocked) {
  constexpr int lap = side - 2;
  const int moved = minute % lap;
  std::copy(valley.walls.begin(), valley.walls.end(), blocked);
  const auto row = [&](int y) { return &valley.winds[(1 + y % lap) * side + 1]; };
  for (int y = 0; y < lap; ++y) {
    std::uint8_t* out = blocked + (y + 1) * side + 1;
    const auto mark = [out](int to, const std::uint8_t* from, int count, int wind) {
      for (int x = 0; x < count; ++x) out[to + x] |= from[x] & wind;
    };
    mark(0, row(y + moved), lap, 1);
    mark(0, row(y + lap - moved), lap, 2);
    mark(0, row(y) + moved, lap - moved, 4);
    mark(lap - moved, row(y), moved, 4);
    mark(moved, row(y), lap - moved, 8);
    mark(0, row(y) + lap - moved, moved, 8);
  }
}

/// A list of cells for each minute, extended without branches. It finds the time only, and not the route.
std::int64_t plain_minutes(const DodgeMap& valley) {
  std::vector<std::uint8_t> padded((side + 2) * side, 1);
  std::uint8_t* const taken = &padded[side];
  std::vector<int> now(side * side + 1);
  std::vector<int> next(now.size());
  now[0] = start.y * side + start.x;
  std::size_t count = 1;
  for (int minute = 1;; ++minute) {
    mark_blocked(valley, minute, taken);
    int* end = next.data();
    for (const int cell : std::span(now.data(), count)) {
      for (const int step : {-side, -1, 0, 1, side}) {
        *end = cell + step;
        end += taken[cell + step] == 0 ? 1 : 0;
        taken[cell + step] = 1;
      }
    }
    if (taken[way_out.y * side + way_out.x] != 0) return minute;
    count = end - next.data();
    now.swap(next);
  }
}

struct Kind {
  const char* name;
  double cloudy;
  double walled;
};

}  // namespace

int main() {
  bench::Table table({"valley", "minutes", "plain, s", "gridwalk, ms", "speed-up", "target"});
  for (const Kind kind : {Kind{"clouds on 75% of cells", 0.75, 0}, Kind{"clouds on 20%", 0.2, 0},
                          Kind{"clouds on 40%, walls on 15%", 0.4, 0.15}}) {
    const DodgeMap valley(kind.cloudy, kind.walled);
    std::int64_t expected = 0;
    std::int64_t minutes = 0;
    const double plain = bench::best_seconds(1, [&] { expected = plain_minutes(valley); });
    const double ours = bench::best_seconds(
        5, [&] { minutes = dodge(valley.floor, valley.clouds, start, way_out).value().steps(); });
    if (minutes != expected) {
      std::cerr << kind.name << ": gridwalk takes " << minutes << " minutes, the plain search " << expected
                << '\n';
      return 1;
    }
    table.add({kind.name, std::to_string(minutes), bench::figure(plain), bench::figure(ours * 1e3),
               bench::figure(plain / ours), bench::at_least(30, plain / ours)});
  }
  table.print("Dodge, 1000×1000, over a plain search of (cell, minute)");
}
