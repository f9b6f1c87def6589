// A route in JavaScript keeps only its turns. To list its cells, route.ts writes those into `route_room` and
// then reads the answer of `route_cells` in place.

#include <emscripten/emscripten.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "guard.hpp"
#include "jobs/stored.hpp"

namespace gridwalk::web {
namespace {

std::vector<Cell>& number_pairs() {
  static std::vector<Cell> pairs;
  return pairs;
}

Cell* make_room(std::size_t count) {
  constexpr std::size_t most_kept = 1 << 16;
  if (number_pairs().capacity() > most_kept) number_pairs() = std::vector<Cell>();
  number_pairs().resize(count);
  return number_pairs().data();
}

Cell* list_cells(std::size_t turns, double steps) {
  std::vector<Cell>& pairs = number_pairs();
  std::vector<Route::Crossing> crossings;
  for (const auto [turn, link] : std::span(pairs).subspan(turns))
    crossings.push_back({static_cast<std::size_t>(turn), link != 0});
  const Route route =
      jobs::restore_route({pairs.data(), turns}, crossings, static_cast<std::int64_t>(steps), 0, true);
  pairs.resize(static_cast<std::size_t>(route.steps()) + 1);
  std::ranges::copy(route, pairs.data());
  return pairs.data();
}

}  // namespace

/// Room for so many pairs of 32-bit numbers: a route's turns, and then its crossings.
extern "C" EMSCRIPTEN_KEEPALIVE void* route_room(std::size_t count) { return guarded<make_room>(count); }

/// Each cell, of which there is one more than `steps`.
extern "C" EMSCRIPTEN_KEEPALIVE void* route_cells(std::size_t turns, double steps) {
  return guarded<list_cells>(turns, steps);
}

}  // namespace gridwalk::web
