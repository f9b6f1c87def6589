#include "search/regions/connectivity.hpp"

#include <algorithm>

#include "core/machine/initial_capacity.hpp"
#include "search/regions/nearest.hpp"

namespace gridwalk::detail {
namespace {

/// A search expands so many nodes for each step of the flood.
constexpr std::size_t work_for_a_step = 32;

}  // namespace

Connectivity::Connectivity(Graph& graph) : graph_(graph) {
  start_regions_.reserve(64);
  hopeful_.reserve(64);
}

void Connectivity::hear_edits(bool replaced) {
  if (replaced) {
    regions_.reset();
    components_.reset();
    flood_.clear();
    wet_.clear();
  }
  if (regions_) regions_->catch_up();
}

bool Connectivity::connected(Cell from, Cell to) {
  components().catch_up();
  return components_->leads(from, to);
}

std::span<const Cell> Connectivity::hopeful(std::span<const Cell> from, std::span<const Cell> goals) {
  const bool by_regions = has_regions() && regions_;
  if (!by_regions && from.size() != 1) return goals;
  if (by_regions) list_regions(from);
  hopeful_.clear();
  for (const Cell goal : goals) {
    if (by_regions ? std::ranges::binary_search(start_regions_, regions_->of(goal))
                   : !known_apart(from[0], goal)) {
      hopeful_.push_back(goal);
    }
  }
  return hopeful_;
}

void Connectivity::note_failure() {
  if (verdict_ == Verdict::apart) return;
  if (has_regions()) return regions().separate(watched_->from, watched_->to);
  // A search that ended before it asked the probe is as cheap to repeat.
  if (verdict_ != Verdict::not_asked) components().catch_up();
}

void Connectivity::find_closest_to(std::span<const Cell> from, std::span<const Cell> goals, bool afresh,
                                   std::vector<Cell>& closest) {
  list_regions(from);
  if (afresh || start_regions_.front() == Regions::unknown) {
    regions().enclose(from);
    list_regions(from);
  }
  find_closest(graph_.floor(), regions(), start_regions_, goals, closest);
}

bool Connectivity::proves_apart(std::size_t work) {
  if (verdict_ == Verdict::joined) return false;
  if (!has_regions()) {
    verdict_ = flood_back(work / work_for_a_step);
  } else if (const auto apart =
                 regions().try_separate(watched_->from, watched_->to, work / work_for_a_step)) {
    verdict_ = *apart ? Verdict::apart : Verdict::joined;
  } else {
    verdict_ = Verdict::unknown;
  }
  return verdict_ == Verdict::apart;
}

/// Goes on from where it stopped for this query, until it has left `budget` cells.
Connectivity::Verdict Connectivity::flood_back(std::size_t budget) {
  const Terrain back = graph_.terrain().reversed();
  const auto reach = [this](CellIndex index) {
    if (wet_[index]) return;
    wet_[index] = true;
    flood_.push_back(index);
  };
  if (verdict_ == Verdict::not_asked) {
    wet_.resize(back.cells());
    flood_.reserve(initial_capacity(back.cells()));
    for (const CellIndex index : flood_) wet_[index] = false;
    flood_.clear();
    flooded_ = 0;
    for (const Cell goal : watched_->to) reach(back.index_of(goal));
  }
  for (; flooded_ < flood_.size(); ++flooded_) {
    if (flooded_ >= budget) return Verdict::unknown;
    back.for_each_move(flood_[flooded_], [&](const Move& move) { reach(move.to); });
  }
  const bool met =
      std::ranges::any_of(watched_->from, [&](Cell cell) -> bool { return wet_[back.index_of(cell)]; });
  return met ? Verdict::joined : Verdict::apart;
}

void Connectivity::list_regions(std::span<const Cell> cells) {
  start_regions_.clear();
  for (const Cell cell : cells) start_regions_.push_back(regions().of(cell));
  std::ranges::sort(start_regions_);
}

Regions& Connectivity::regions() {
  if (!regions_) regions_ = std::make_unique<Regions>(graph_.floor());
  return *regions_;
}

Components& Connectivity::components() {
  if (!components_) components_ = std::make_unique<Components>(graph_);
  return *components_;
}

}  // namespace gridwalk::detail
