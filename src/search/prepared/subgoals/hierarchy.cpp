#include "search/prepared/subgoals/hierarchy.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <tuple>

#include "search/prepared/subgoals/remaining_graph.hpp"

namespace gridwalk::detail {
namespace {

/// Roughly. `number` must be 16 or more.
std::uint64_t sixteenths_of_log2(std::uint64_t number) {
  const auto shift = static_cast<std::uint64_t>(std::bit_width(number)) - 5;
  return 16 * shift + (number >> shift);
}

/// Removes every subgoal from the graph, least important first, and makes the arcs that each had then its
/// edges.
class Contraction {
 public:
  Contraction(const Subgoals& subgoals, Budget& budget)
      : budget_(budget),
        metric_(Metric::wide(subgoals.moves())),
        cells_(subgoals.list(budget)),
        graph_(subgoals, cells_, metric_, budget),
        levels_(budget.make<std::uint32_t>(cells_.size())),
        shares_(budget.make(cells_.size(), own_share)) {}

  Hierarchy run() {
    remove_all();
    std::vector<std::uint32_t> order = rank();
    Hierarchy hierarchy = collect(order);
    graph_.release();
    budget_.release(order, cells_);
    return hierarchy;
  }

 private:
  static constexpr std::uint64_t own_share = 256;

  /// A subgoal goes early if it adds few shortcuts, and has little of the map and few levels beneath it. The
  /// result is its priority and then its number, so no two are equal and any heap gives the same order.
  std::uint64_t entry_for(std::uint32_t subgoal) {
    const std::uint64_t priority = std::uint64_t{graph_.growth(subgoal)} +
                                   5 * sixteenths_of_log2(shares_[subgoal]) +
                                   20 * std::uint64_t{levels_[subgoal]};
    return std::min<std::uint64_t>(priority, no_id) << 32 | subgoal;
  }

  /// Priorities go stale as neighbours leave, so each is checked again when it comes to the front.
  void remove_all() {
    std::vector<std::uint64_t> queue = budget_.make<std::uint64_t>(cells_.size());
    for (std::uint32_t subgoal = 0; subgoal < queue.size(); ++subgoal) queue[subgoal] = entry_for(subgoal);
    std::make_heap(queue.begin(), queue.end(), std::greater{});
    while (!queue.empty()) {
      budget_.require_work(200);
      std::pop_heap(queue.begin(), queue.end(), std::greater{});
      const auto subgoal = static_cast<std::uint32_t>(queue.back());
      queue.back() = entry_for(subgoal);
      if (queue.back() > queue.front()) {
        std::push_heap(queue.begin(), queue.end(), std::greater{});
        continue;
      }
      queue.pop_back();
      remove(subgoal);
      const double done = 1 - static_cast<double>(queue.size()) / static_cast<double>(cells_.size());
      budget_.advance(done * done * done);  // The last are much the slowest.
    }
    budget_.release(queue, shares_);
  }

  void remove(std::uint32_t subgoal) {
    graph_.remove(subgoal);
    const std::span<const RemainingGraph::Arc> arcs = graph_.arcs_of(subgoal);
    for (const RemainingGraph::Arc& arc : arcs) {
      levels_[arc.to] = std::max(levels_[arc.to], levels_[subgoal] + 1);
      shares_[arc.to] += shares_[subgoal] / arcs.size();
    }
  }

  /// The subgoals, highest first. Every arc leads to a higher level, so the order within a level is free: it
  /// keeps neighbours together, for the cache's sake.
  std::vector<std::uint32_t> rank() {
    std::vector<std::uint32_t> order = budget_.make<std::uint32_t>(cells_.size());
    std::iota(order.begin(), order.end(), 0U);
    const auto key = [this](std::uint32_t subgoal) {
      return std::tuple(~levels_[subgoal], cells_[subgoal].y / 32, cells_[subgoal].x, subgoal);
    };
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); });
    budget_.release(levels_);
    return order;
  }

  Hierarchy collect(std::span<const std::uint32_t> order) {
    std::vector<NodeId> node_of = budget_.make<NodeId>(order.size());
    std::size_t total = 0;
    for (NodeId node = 0; node < order.size(); ++node) {
      node_of[order[node]] = node;
      total += graph_.arcs_of(node).size();
    }
    if (total >= no_id) throw Halt(Halt::Cause::memory);

    Hierarchy hierarchy{.metric = metric_};
    budget_.reserve(hierarchy.nodes, order.size() + 1);
    budget_.reserve(hierarchy.edges, total);
    for (const std::uint32_t subgoal : order) {
      hierarchy.nodes.push_back({cells_[subgoal], static_cast<EdgeId>(hierarchy.edges.size())});
      for (const auto& [length, to, middle] : graph_.arcs_of(subgoal)) {
        hierarchy.edges.push_back({length, node_of[to], middle == no_id ? no_id : node_of[middle]});
      }
    }
    hierarchy.nodes.push_back({{}, static_cast<EdgeId>(total)});
    hierarchy.node_of_subgoal = std::move(node_of);
    return hierarchy;
  }

  Budget& budget_;
  Metric metric_;
  std::vector<Cell> cells_;
  RemainingGraph graph_;
  /// The most removed subgoals in a chain beneath each one.
  std::vector<std::uint32_t> levels_;
  /// How much of the map each stands for. A removed subgoal's share goes to its neighbours.
  std::vector<std::uint64_t> shares_;
};

}  // namespace

Hierarchy contract(const Subgoals& subgoals, Budget& budget) { return Contraction(subgoals, budget).run(); }

}  // namespace gridwalk::detail
