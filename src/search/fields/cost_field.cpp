// Finds every cost, and then the next steps by a breadth-first search along the moves that are part of
// cheapest routes. That gives the fewest steps among equal costs, and no circles where cells are free.

#include "core/compiler.hpp"
#include "search/fields/draft.hpp"
#include "search/fields/fields.hpp"

namespace gridwalk::detail {
namespace {

template <int Ways>
void settle(const Terrain terrain, CostSearch& search, FieldDraft& draft) {
  struct Visit {
    double cost;
    CellIndex index;
    std::uint8_t step;
  };
  CostLabels& labels = search.labels();
  std::vector<Visit> round;
  std::vector<Visit> next_round;
  const auto visit = [&](CellIndex index, std::uint8_t step) {
    next_round.push_back({labels.cost(index), index, step});
    labels.erase(index);
  };
  for (const CellIndex source : search.starts().members()) visit(source, 0);
  double most = 0;
  while (!next_round.empty()) {
    round.swap(next_round);
    next_round.clear();
    for (const auto [cost, index, step] : round) {
      most = std::max(most, cost);
      draft.values[index] = cost;
      draft.steps[index] = step;
      for (unsigned ways = labels.ways_on<Ways>(terrain, index, cost); ways != 0;) {
        const int way = take_way(ways);
        const CellIndex next = terrain.neighbour(index, way);
        visit(next, step_back[way]);
        prefetch(&draft.values[next]);
        terrain.prefetch_beyond(labels.data(), next, way);
        terrain.prefetch_beyond(terrain.costs, next, way);
      }
    }
  }
  check_total(most);
  labels.clear_erased();
}

}  // namespace

Field cost_field(const Terrain& terrain, CostSearch& search, std::span<const Cell> from, double limit) {
  search.spread(terrain, from, limit);
  FieldDraft draft(terrain.width, terrain.height);
  terrain.with_ways([&](auto ways) { settle<ways>(terrain, search, draft); });
  return draft.finish();
}

}  // namespace gridwalk::detail
