#include "search/prepared/subgoals/hub_match.hpp"

#include <algorithm>
#include <utility>

namespace gridwalk::detail {
namespace {

/// More than the length of any shortest route on a map with labels.
constexpr Length storey = Length{1} << 36;
constexpr Length top_floor = Length{1} << 62;

void put_most_hopeful_first(std::vector<ReachedNode>& nodes_reached) {
  const auto by_bound = [](const ReachedNode& a, const ReachedNode& b) { return a.bound < b.bound; };
  std::swap(nodes_reached.front(), *std::min_element(nodes_reached.begin(), nodes_reached.end(), by_bound));
}

}  // namespace

HubMatch::HubMatch(const Labels& labels) : labels_(labels), distances_(labels.size()) {}

Length HubMatch::run(Ends<std::vector<ReachedNode>>& nodes_reached, Length limit) {
  auto& [first, last] = nodes_reached;
  if (first.empty() || last.empty()) return limit;
  if (floor_ == 0) {
    std::fill(distances_.begin(), distances_.end(), top_floor);
    floor_ = top_floor;
  }
  floor_ -= storey;
  best_ = std::min(limit, storey);

  // One likely pair gives a route, and its length rules out many of the others.
  put_most_hopeful_first(first);
  put_most_hopeful_first(last);
  if (first.front().bound >= best_ || last.front().bound >= best_) return limit;
  spread(first.front());
  match(last.front());
  for (const ReachedNode& reached : std::span(first).subspan(1)) {
    if (reached.bound < best_) spread(reached);
  }
  for (const ReachedNode& reached : last) {
    if (reached.bound < best_) match(reached);
  }
  return best_ == storey ? limit : best_;
}

void HubMatch::spread(const ReachedNode& reached) {
  Length* const distances = distances_.data();
  const Length base = floor_ + reached.distance;
  const Length reach = best_ - reached.distance;
  for (const Labels::Hub hub : labels_[reached.node]) {
    if (hub.distance >= reach) break;
    distances[hub.node] = std::min(distances[hub.node], base + hub.distance);
  }
}

void HubMatch::match(const ReachedNode& reached) {
  const Length* const distances = distances_.data();
  const Labels::Label& label = labels_[reached.node];
  const auto through = [distances](const Labels::Hub& hub) { return distances[hub.node] + hub.distance; };
  Length least = no_length;
  const Length reach = best_ - reached.distance;
  for (const Labels::Hub& hub : label) {
    if (hub.distance >= reach) break;
    least = std::min(least, through(hub));
  }
  if (least - floor_ + reached.distance >= best_) return;
  best_ = least - floor_ + reached.distance;
  last_entry_ = {reached.node, 0};
  while (through(label.hubs[last_entry_.place]) != least) ++last_entry_.place;
}

Ends<HubMatch::Entry> HubMatch::entries(const std::vector<ReachedNode>& first_reached) const {
  const NodeId hub = labels_[last_entry_.node].hubs[last_entry_.place].node;
  for (const ReachedNode* reached = first_reached.data();; ++reached) {
    if (reached->bound > best_) continue;
    const Length left = distances_[hub] - floor_ - reached->distance;
    const Labels::Label& label = labels_[reached->node];
    const Labels::Hub* each = std::partition_point(
        label.begin(), label.end(), [left](const Labels::Hub& near) { return near.distance < left; });
    for (; each != label.end() && each->distance == left; ++each) {
      if (each->node == hub)
        return {Entry{reached->node, static_cast<std::uint32_t>(each - label.begin())}, last_entry_};
    }
  }
}

}  // namespace gridwalk::detail
