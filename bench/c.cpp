// A query through the C interface, beside the same call in C++.

#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

#include "gridwalk/gridwalk.h"
#include "gridwalk/router.hpp"
#include "support/table.hpp"
#include "support/timing.hpp"

int main() {
  using namespace gridwalk;
  constexpr int side = 256;
  std::mt19937 random(1);
  Grid grid(side, side);
  gridwalk_map* map = nullptr;
  gridwalk_map_create(side, side, nullptr, 0, &map);
  for (int house = 0; house < 150; ++house) {
    const Rect area{static_cast<int>(random() % (side - 12)), static_cast<int>(random() % (side - 12)), 12,
                    8};
    grid.fill(area, false);
    gridwalk_map_fill_open(map, {area.x, area.y, area.width, area.height}, 0);
  }
  std::vector<Cell> ends;
  while (ends.size() < 4000) {
    const Cell cell{static_cast<int>(random() % side), static_cast<int>(random() % side)};
    if (grid.is_open(cell)) ends.push_back(cell);
  }

  Router router(grid, {.moves = Moves::eight});
  gridwalk_rules rules = gridwalk_default_rules();
  rules.moves = 8;
  gridwalk_router* handle = nullptr;
  gridwalk_route* route = nullptr;
  gridwalk_router_create(map, &rules, &handle);
  gridwalk_route_create(&route);

  bench::Table table({"query", "C++, µs", "C, µs", "C over C++", "target"});
  for (const bool prepared : {false, true}) {
    if (prepared) router.prepare(), gridwalk_router_prepare(handle, nullptr);
    double native = 1e9;
    double wrapped = 1e9;
    std::int64_t lead = 0;
    for (int round = 0; round < 9; ++round) {
      native = std::min(native, bench::best_seconds(1, [&] {
                          for (std::size_t i = 1; i < ends.size(); ++i)
                            lead += router.find(ends[i - 1], ends[i]) ? 1 : 0;
                        }));
      wrapped = std::min(wrapped, bench::best_seconds(1, [&] {
                           for (std::size_t i = 1; i < ends.size(); ++i) {
                             const gridwalk_status status = gridwalk_router_find(
                                 handle, {ends[i - 1].x, ends[i - 1].y}, {ends[i].x, ends[i].y}, route);
                             lead -= status == gridwalk_ok ? 1 : 0;
                           }
                         }));
    }
    if (lead != 0) {
      std::cerr << "C and C++ found different routes\n";
      return 1;
    }
    const double each = 1e6 / static_cast<double>(ends.size() - 1);
    table.add({prepared ? "prepared" : "unprepared", bench::figure(native * each),
               bench::figure(wrapped * each), bench::figure(wrapped / native),
               bench::at_most(1.1, wrapped / native)});
  }
  table.print("The C interface, on a town of 256×256");
  gridwalk_route_destroy(route);
  gridwalk_router_destroy(handle);
  gridwalk_map_destroy(map);
}
