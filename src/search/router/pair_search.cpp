#include "search/router/pair_search.hpp"

#include <utility>

#include "core/message.hpp"

namespace gridwalk::detail {
namespace {

const char* obstacle_in(const Rules& rules, bool has_costs) {
  if (has_costs) return "cell costs";
  if (rules.fewest_turns) return "fewest turns";
  return rules.thin_walls ? "thin walls" : nullptr;
}

}  // namespace

PairSearch::PairSearch(const Floor& floor, bool has_costs)
    : floor_(floor),
      obstacle_(obstacle_in(floor.rules(), has_costs)),
      unit_usable_(obstacle_ == nullptr &&
                   UnitSearch::supports(floor.rules().moves, floor.rules().cut_corners)) {}

void PairSearch::warm_up() {
  if (unit_usable_) unit_.emplace(floor_.grid(), floor_.rules().moves, floor_.rules().cut_corners);
}

Preparation PairSearch::prepare(const PrepareOptions& options) {
  if (obstacle_ != nullptr) return {.method = concat("A* with no index, as none serves ", obstacle_)};
  drop_index();
  BuiltIndex built = build_index(floor_.grid(), floor_.rules().moves, floor_.rules().cut_corners, options);
  use(std::move(built.index));
  return built.preparation;
}

void PairSearch::use(std::shared_ptr<const Index> index) {
  index_.reset();
  indexed_.reset();
  if (index) indexed_.emplace(index);
  index_ = std::move(index);
}

}  // namespace gridwalk::detail
