#include "search/prepared/hub_match.hpp"

#include <algorithm>
#include <utility>

namespace gridwalk::detail {
namespace {

/// More than the length of any shortest route on a map with labels.
constexpr Length storey = Length{1} << 36;
constexpr Length top_floor = Length{1} << 62;

void put_most_hopeful_first(std::vector<Foothold>& footholds) {
  const auto by_bound = [](const Foothold& a, const Foothold& b) { return a.bound < b.bound; };
  std::swap(footholds.front(), *std::min_element(footholds.begin(), footholds.end(), by_bound));
}

}  // namespace

HubMatch::HubMatch(const Labels& labels) : labels_(labels), distances_(labels.size()) {}

Length HubMatch::run(Ends<std::vector<Foothold>>& footholds, Length limit) {
  auto& [first, last] = footholds;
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
  for (const Foothold& foothold : std::span(first).subspan(1)) {
    if (foothold.bound < best_) spread(foothold);
  }
  for (const Foothold& foothold : last) {
    if (foothold.bound < best_) match(foothold);
  }
  return best_ == storey ? limit : best_;
}

void HubMatch::spread(const Foothold& foothold) {
  Length* const distances = distances_.data();
  const Length base = floor_ + foothold.distance;
  const Length reach = best_ - foothold.distance;
  for (const Labels::Hub hub : labels_[foothold.node]) {
    if (hub.distance >= reach) break;
    distances[hub.node] = std::min(distances[hub.node], base + hub.distance);
  }
}

void HubMatch::match(const Foothold& foothold) {
  const Length* const distances = distances_.data();
  const Labels::Label& label = labels_[foothold.node];
  const auto through = [distances](const Labels::Hub& hub) { return distances[hub.node] + hub.distance; };
  Length least = no_length;
  const Length reach = best_ - foothold.distance;
  for (const Labels::Hub& hub : label) {
    if (hub.distance >= reach) break;
    least = std::min(least, through(hub));
  }
  if (least - floor_ + foothold.distance >= best_) return;
  best_ = least - floor_ + foothold.distance;
  last_entry_ = {foothold.node, 0};
  while (through(label.hubs[last_entry_.place]) != least) ++last_entry_.place;
}

Ends<HubMatch::Entry> HubMatch::entries(const std::vector<Foothold>& first_footholds) const {
  const NodeId hub = labels_[last_entry_.node].hubs[last_entry_.place].node;
  for (const Foothold* foothold = first_footholds.data();; ++foothold) {
    if (foothold->bound > best_) continue;
    const Length left = distances_[hub] - floor_ - foothold->distance;
    const Labels::Label& label = labels_[foothold->node];
    const Labels::Hub* each = std::partition_point(
        label.begin(), label.end(), [left](const Labels::Hub& near) { return near.distance < left; });
    for (; each != label.end() && each->distance == left; ++each) {
      if (each->node == hub)
        return {Entry{foothold->node, static_cast<std::uint32_t>(each - label.begin())}, last_entry_};
    }
  }
}

}  // namespace gridwalk::detail
