#include "search/weighted/general_search.hpp"

#include "search/fields/fields.hpp"

namespace gridwalk::detail {
namespace {

template <class Part>
Part& ready(std::optional<Part>& part, const Terrain& terrain) {
  return part ? *part : part.emplace(terrain.cells());
}

}  // namespace

GeneralSearch::GeneralSearch(const Floor& floor, const Costs* costs)
    : floor_(floor), costs_(costs), moves_(floor) {}

std::optional<Route> GeneralSearch::find(std::span<const Cell> from, std::span<const Cell> to) {
  const Terrain terrain = survey();
  CostSearch& search = ready(search_, terrain);
  const std::optional<double> cost = search.reach(terrain, from, to);
  if (!cost) return std::nullopt;
  RouteBuilder route = floor_.rules().fewest_turns ? ready(fewest_turns_, terrain).trace(terrain, search)
                                                   : ready(fewest_steps_, terrain).trace(terrain, search);
  return costs_ != nullptr ? route.finish(*cost) : route.finish();
}

std::optional<double> GeneralSearch::cost(Cell from, Cell to) {
  if (costs_ == nullptr) {
    // A unit cost comes from the route's counts of moves, so that every search agrees to the bit.
    const std::optional<Route> route = find({&from, 1}, {&to, 1});
    return route ? std::optional{route->cost()} : std::nullopt;
  }
  const Terrain terrain = survey();
  return ready(search_, terrain).reach(terrain, {&from, 1}, {&to, 1});
}

Field GeneralSearch::field(std::span<const Cell> from, double limit) {
  // A cell exactly at the limit is within it, however its sum or the limit was rounded.
  limit *= 1 + 0x1p-44;
  const bool counts_steps =
      costs_ == nullptr && floor_.rules().moves == Moves::four && !floor_.rules().thin_walls;
  if (counts_steps && std::int64_t{floor_.width()} * floor_.height() <= most_step_field_cells) {
    return step_field(floor_.grid(), from, limit);
  }
  const Terrain terrain = survey();
  if (costs_ == nullptr) return length_field(terrain, from, limit);
  return cost_field(terrain, ready(search_, terrain), from, limit);
}

Terrain GeneralSearch::survey() {
  moves_.catch_up();
  if (costs_ != nullptr) summary_.catch_up(floor_, *costs_);
  return {.width = floor_.width(),
          .height = floor_.height(),
          .diagonals = floor_.rules().moves == Moves::eight,
          .ways = moves_.data(),
          .costs = costs_ != nullptr ? CostValues::values(*costs_).data() : nullptr,
          .summary = &summary_};
}

}  // namespace gridwalk::detail
