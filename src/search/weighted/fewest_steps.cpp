#include "search/weighted/fewest_steps.hpp"

namespace gridwalk::detail {

RouteBuilder FewestSteps::trace(const Terrain& terrain, CostSearch& search) {
  std::uint32_t at = terrain.with_ways([&](auto ways) { return find_start<ways>(terrain, search); });
  RouteBuilder route(terrain.cell_at(visits_[at].index));
  while (visits_[at].onward != at) {
    at = visits_[at].onward;
    route.go(terrain.cell_at(visits_[at].index));
  }
  return route;
}

template <int Ways>
std::uint32_t FewestSteps::find_start(const Terrain& terrain, CostSearch& search) {
  CostLabels& labels = search.labels();
  const auto visit = [&](CellIndex index, std::size_t onward) {
    visits_.push_back({labels.cost(index), index, static_cast<std::uint32_t>(onward)});
    labels.erase(index);
  };
  visits_.clear();
  for (const CellIndex goal : search.best_goals()) visit(goal, visits_.size());
  // Each label came from a neighbour's, so a start turns up before the visits run out.
  for (std::uint32_t at = 0;; ++at) {
    const Visit here = visits_[at];
    if (here.cost == 0 && search.starts().contains(here.index)) return at;
    for (unsigned ways = labels.ways_back<Ways>(terrain, here.index, here.cost); ways != 0;) {
      visit(terrain.neighbour(here.index, take_way(ways)), at);
    }
  }
}

}  // namespace gridwalk::detail
