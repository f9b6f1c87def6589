// Any sequence of calls to the C interface, with handles and arguments that may be null or bad.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <span>
#include <utility>

#include "gridwalk/gridwalk.h"

namespace {

class Caller {
 public:
  explicit Caller(std::span<const std::uint8_t> bytes) : bytes_(bytes) { gridwalk_route_create(&route_); }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() {
    gridwalk_map_destroy(map_);
    gridwalk_router_destroy(router_);
    gridwalk_route_destroy(route_);
    gridwalk_field_destroy(field_);
  }

  void run() {
    for (int calls = 0; calls < 40 && !bytes_.empty(); ++calls) {
      const int choice = take(32);
      const gridwalk_status status = choice < 14 ? change(choice) : ask(choice - 14);
      if (status < gridwalk_ok || status > gridwalk_buffer_too_small) std::abort();
    }
  }

 private:
  int take(int choices) {
    if (bytes_.empty()) return 1 % choices;
    return std::exchange(bytes_, bytes_.subspan(1))[0] % choices;
  }

  int coordinate() {
    const int value = take(16);
    return value == 15   ? std::numeric_limits<int>::max()
           : value == 14 ? std::numeric_limits<int>::min()
                         : value - 1;
  }

  double number() {
    using Limits = std::numeric_limits<double>;
    return std::array{
        0.0, 1.0, 1.5, 2.0, 7.0, 1e-9, 1e300, -1.0, Limits::infinity(), Limits::quiet_NaN()}[take(10)];
  }

  gridwalk_cell cell() { return {coordinate(), coordinate()}; }

  template <class Item>
  Item* mostly(Item* pointer) {
    return take(32) == 31 ? nullptr : pointer;
  }

  gridwalk_rules rules() {
    gridwalk_rules rules = gridwalk_default_rules();
    const std::array flags{&rules.cut_corners, &rules.hex,          &rules.wrap,
                           &rules.thin_walls,  &rules.footprint,    &rules.mean_costs,
                           &rules.nearest,     &rules.fewest_turns, &rules.smooth};
    const std::array numbers{&rules.radius, &rules.diagonal, &rules.turn_cost, &rules.within, &rules.limit};
    rules.moves = std::array{4, 8, 8, 5}[take(4)];
    for (int count = take(4); count > 0; --count) *flags[take(flags.size())] = coordinate();
    for (int count = take(3); count > 0; --count) *numbers[take(numbers.size())] = number();
    return rules;
  }

  gridwalk_status change(int choice) {
    // Named, as the order in which arguments are worked out differs between compilers.
    const gridwalk_cell a = cell();
    const gridwalk_cell b = cell();
    const double value = number();
    switch (choice) {
      case 0:
        gridwalk_map_destroy(std::exchange(map_, nullptr));
        return gridwalk_map_create(a.x % 14, a.y % 14, nullptr, 0, mostly(&map_));
      case 1: {
        const gridwalk_rules chosen = rules();
        gridwalk_router_destroy(std::exchange(router_, nullptr));
        return gridwalk_router_create(map_, &chosen, mostly(&router_));
      }
      case 2: {
        gridwalk_router* const old = std::exchange(router_, nullptr);
        const gridwalk_status status = gridwalk_router_copy(old, &router_);
        gridwalk_router_destroy(old);
        return status;
      }
      case 3: {
        gridwalk_field_options options = gridwalk_default_field_options();
        options.to_sources = take(2);
        const std::array<gridwalk_cell_cost, 2> sources{{{a, 0}, {b, value}}};
        gridwalk_field_destroy(std::exchange(field_, nullptr));
        return gridwalk_field_create(router_, sources.data(), take(3), &options, mostly(&field_));
      }
      case 4:
        return gridwalk_map_add_costs(mostly(map_), nullptr, 0);
      case 5:
        return gridwalk_map_set_open(map_, a, take(2));
      case 6:
        return gridwalk_map_set_cost(map_, a, value);
      case 7:
        return gridwalk_map_fill_open(map_, {a.x, a.y, b.x, b.y}, take(2));
      case 8:
        return gridwalk_map_fill_cost(map_, {a.x, a.y, b.x, b.y}, value);
      case 9:
        return gridwalk_router_add_link(router_, a, b, value);
      case 10:
        return take(2) != 0 ? gridwalk_router_remove_link(router_, a, b)
                            : gridwalk_router_allow(router_, a, b);
      case 11:
        return gridwalk_router_forbid(router_, a, b);
      case 12:
        return gridwalk_router_prepare(mostly(router_), nullptr);
      default:
        return gridwalk_router_update(router_, mostly(field_));
    }
  }

  gridwalk_status ask(int choice) {
    const std::array<gridwalk_cell, 2> ends{cell(), cell()};
    const auto [a, b] = ends;
    const gridwalk_query query{a, b};
    const auto room = static_cast<std::size_t>(take(9));
    std::array<gridwalk_cell, 8> cells{};
    std::array<gridwalk_cell_cost, 8> reached{};
    std::array<double, 8> values{};
    std::size_t count = 0;
    std::int32_t yes = 0;
    gridwalk_batch_options batch = gridwalk_default_batch_options();
    batch.threads = 1;
    switch (choice) {
      case 0:
        return gridwalk_router_find_any(router_, mostly(ends.data()), room % 3, &ends[1], 1, route_);
      case 1:
        return gridwalk_router_cost(router_, a, b, mostly(values.data()));
      case 2:
        return gridwalk_router_connected(router_, a, b, mostly(&yes));
      case 3:
        return gridwalk_router_sees(router_, a, b, &yes);
      case 4:
        return gridwalk_router_can_stand(router_, a, &yes);
      case 5:
        return gridwalk_router_nearest_open(router_, a, mostly(cells.data()));
      case 6:
        return gridwalk_router_reach(router_, a, number(), reached.data(), room, &count);
      case 7:
        return gridwalk_router_find_routes(router_, &query, 1, &batch, mostly(&route_));
      case 8:
        return gridwalk_router_cost_table(router_, ends.data(), 2, ends.data(), 2, &batch, values.data(),
                                          room);
      case 9:
        return gridwalk_route_cells(route_, mostly(cells.data()), room, &count);
      case 10:
        return gridwalk_route_turns(route_, cells.data(), room, mostly(&count));
      case 11:
        return gridwalk_field_next(field_, a, cells.data());
      case 12:
        return gridwalk_field_values(field_, values.data(), room, &count);
      case 13:
        return gridwalk_maze(map_, a, &ends[1], 1, route_);
      case 14:
        return gridwalk_trail(map_, a, b, route_);
      default:
        return gridwalk_router_find(router_, a, b, mostly(route_));
    }
  }

  std::span<const std::uint8_t> bytes_;
  gridwalk_map* map_ = nullptr;
  gridwalk_router* router_ = nullptr;
  gridwalk_route* route_ = nullptr;
  gridwalk_field* field_ = nullptr;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Caller({data, size}).run();
  return 0;
}
