#include "search/router/dispatcher.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "search/regions/nearest.hpp"

namespace gridwalk::detail {
namespace {

/// Up to so many pairs of ends, a fast search for each beats one general search for all.
constexpr std::size_t most_pairs = 16;
constexpr std::size_t most_prepared_pairs = 256;

}  // namespace

Dispatcher::Dispatcher(const Floor& floor, const Costs* costs)
    : floor_(floor), costs_(costs), pairs_(floor, costs != nullptr) {
  candidates_.reserve(most_prepared_pairs);
  start_regions_.reserve(64);
  hopeful_goals_.reserve(64);
  closest_.reserve(64);
}

void Dispatcher::catch_up(bool replaced) {
  pairs_.drop_index();
  if (replaced) {
    general_.reset();
    regions_.reset();
  }
  if (regions_) regions_->catch_up();
}

template <class Search>
auto Dispatcher::unless_apart(Cell from, Cell to, Search search) -> decltype(search()) {
  const bool apart = regions_ && regions_->of(from) != regions_->of(to);
  auto answer = apart ? std::nullopt : search();
  if (!answer && !apart) regions().separate({&from, 1}, {&to, 1});
  return answer;
}

std::optional<Route> Dispatcher::find(Cell from, Cell to) {
  return unless_apart(from, to, [&] {
    return pairs_.usable() ? pairs_.find(from, to) : general().find({&from, 1}, {&to, 1});
  });
}

std::optional<double> Dispatcher::cost(Cell from, Cell to) {
  return unless_apart(from, to,
                      [&] { return pairs_.usable() ? pairs_.cost(from, to) : general().cost(from, to); });
}

std::optional<Route> Dispatcher::find(std::span<const Cell> from, std::span<const Cell> to) {
  if (regions_) {
    list_regions(from);
    hopeful_goals_.clear();
    for (const Cell goal : to) {
      if (std::binary_search(start_regions_.begin(), start_regions_.end(), regions_->of(goal))) {
        hopeful_goals_.push_back(goal);
      }
    }
    to = hopeful_goals_;
  }
  if (from.empty() || to.empty()) return std::nullopt;
  if (pairs_.usable() && from.size() <= (pairs_.prepared() ? most_prepared_pairs : most_pairs) / to.size()) {
    return best_pair(from, to);
  }
  std::optional<Route> route = general().find(from, to);
  if (!route) regions().separate(from, to);
  return route;
}

/// Tries the pairs nearest first, until the rest are too far apart to win even on open ground.
std::optional<Route> Dispatcher::best_pair(std::span<const Cell> from, std::span<const Cell> to) {
  const bool diagonals = floor_.rules().moves == Moves::eight;
  candidates_.clear();
  for (const Cell a : from) {
    for (const Cell b : to) {
      candidates_.push_back({open_distance(std::abs(a.x - b.x), std::abs(a.y - b.y), diagonals), a, b});
    }
  }
  const auto order = [](const Pair& p) { return std::tie(p.least, p.from.y, p.from.x, p.to.y, p.to.x); };
  std::sort(candidates_.begin(), candidates_.end(),
            [&](const Pair& a, const Pair& b) { return order(a) < order(b); });

  // Only the winner's route is built, so that its memory can be that of the caller's last route.
  std::optional<Pair> best;
  for (const Pair& pair : candidates_) {
    if (best && pair.least >= best->least) break;
    if (!best && &pair == &candidates_.back()) return find(pair.from, pair.to);
    const std::optional<double> total = cost(pair.from, pair.to);
    if (total && (!best || *total < best->least)) best = {*total, pair.from, pair.to};
  }
  return best ? find(best->from, best->to) : std::nullopt;
}

Route Dispatcher::approach(std::span<const Cell> from, std::span<const Cell> goals) {
  // A region may have been cut in two since it was found. Then its closest cells may be out of reach, and it
  // has to be found again.
  for (bool doubted = false;; doubted = true) {
    list_regions(from);
    if (doubted || start_regions_.front() == Regions::unknown) {
      regions().enclose(from);
      list_regions(from);
    }
    find_closest(floor_, regions(), start_regions_, goals, closest_);
    if (std::optional<Route> route = find(from, closest_)) return std::move(*route);
  }
}

void Dispatcher::list_regions(std::span<const Cell> cells) {
  start_regions_.clear();
  for (const Cell cell : cells) start_regions_.push_back(regions().of(cell));
  std::sort(start_regions_.begin(), start_regions_.end());
}

GeneralSearch& Dispatcher::general() {
  if (!general_) general_ = std::make_unique<GeneralSearch>(floor_, costs_);
  return *general_;
}

Regions& Dispatcher::regions() {
  if (!regions_) regions_ = std::make_unique<Regions>(floor_);
  return *regions_;
}

}  // namespace gridwalk::detail
