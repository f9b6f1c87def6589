#include "search/prepared/hierarchy.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gridwalk::detail {
namespace {

/// Takes subgoals out of the graph one by one, least important first. Each leaves shortcuts between those
/// of its neighbours that have no other way as short, and keeps its last arcs as its edges.
class Contraction {
 public:
  Contraction(const Subgoals& subgoals, Budget& budget)
      : budget_(budget),
        metric_(Metric::wide(subgoals.moves())),
        cells_(subgoals.list(budget)),
        arcs_(budget.make<std::vector<Arc>>(cells_.size())),
        levels_(budget.make<std::uint32_t>(cells_.size())),
        distances_(budget.make<Length>(cells_.size(), no_length)),
        ranks_(budget.make<NodeId>(cells_.size())) {
    join_subgoals(subgoals);
  }

  Hierarchy run() {
    remove_all();
    budget_.release(levels_, distances_, doubtful_);
    return collect();
  }

 private:
  /// Subgoals go by their numbers here, until they all have ranks.
  struct Arc {
    Length length = 0;
    std::uint32_t to = 0;
    std::uint32_t middle = no_id;
    /// The arcs of the first graph that it stands for.
    std::uint32_t legs = 1;
  };

  void join_subgoals(const Subgoals& subgoals) {
    std::vector<Cell> seen;
    budget_.reserve(seen, subgoals.most_in_sight());
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      seen.clear();
      budget_.require_work(subgoals.look_around(cells_[at], seen));
      budget_.reserve(arcs_[at], seen.size());
      for (const Cell cell : seen)
        arcs_[at].push_back({metric_.between(cells_[at], cell), subgoals.number(cell)});
    }
    budget_.release(seen);
  }

  void remove_all() {
    // An entry is a priority and a subgoal. No two are equal, so any heap gives the same order.
    std::vector<std::uint64_t> queue = budget_.make<std::uint64_t>(cells_.size());
    for (std::uint32_t at = 0; at < queue.size(); ++at) queue[at] = entry_for(at);
    std::make_heap(queue.begin(), queue.end(), std::greater{});
    while (!queue.empty()) {
      std::pop_heap(queue.begin(), queue.end(), std::greater{});
      const auto at = static_cast<std::uint32_t>(queue.back());
      queue.back() = entry_for(at);
      if (queue.back() > queue.front()) {
        std::push_heap(queue.begin(), queue.end(), std::greater{});
        continue;
      }
      queue.pop_back();
      ranks_[at] = static_cast<NodeId>(queue.size());
      remove(at);
      const double done = 1 - static_cast<double>(queue.size()) / static_cast<double>(cells_.size());
      budget_.advance(done * done * done);  // The last are much the slowest.
    }
    budget_.release(queue);
  }

  /// A subgoal goes early if it leaves few shortcuts for its arcs, and has few removed ones beneath it.
  std::uint64_t entry_for(std::uint32_t at) {
    std::uint64_t added = 0;
    std::uint64_t added_legs = 0;
    std::uint64_t legs = 1;
    for (const Arc& arc : arcs_[at]) {
      legs += arc.legs;
      find_shortcuts(at, arc, false);
      added += doubtful_.size();
      for (const Arc* other : doubtful_) added_legs += arc.legs + other->legs;
    }
    const std::uint64_t priority =
        100 * std::uint64_t{levels_[at]} + 200 * added / (arcs_[at].size() + 1) + 100 * added_legs / legs;
    return std::min<std::uint64_t>(priority, no_id) << 32 | at;
  }

  /// Sets `doubtful_` to the arcs of `at`, after `first`, whose ends have no way to the end of `first` as
  /// short as that through `at`. It tries ways of two arcs, and of three if `thorough`. Missing a longer one
  /// costs only a needless shortcut.
  void find_shortcuts(std::uint32_t at, const Arc& first, bool thorough) {
    doubtful_.clear();
    const std::span<const Arc> others(&first + 1, std::as_const(arcs_[at]).data() + arcs_[at].size());
    if (others.empty()) return;
    const std::vector<Arc>& near = arcs_[first.to];
    steps_ = 20 + 2 * near.size();
    for (const Arc& arc : near) distances_[arc.to] = arc.length;
    distances_[at] = no_length;
    for (const Arc& other : others) {
      if (!has_witness(other.to, first.length + other.length)) budget_.push(doubtful_, &other);
    }
    if (thorough && !doubtful_.empty()) look_further(at, first);
    for (const Arc& arc : near) distances_[arc.to] = no_length;
    budget_.require_work(steps_);
  }

  void look_further(std::uint32_t at, const Arc& first) {
    const auto each_second_arc = [&](auto visit) {
      for (const Arc& arc : arcs_[first.to]) {
        if (arc.to == at) continue;
        for (const Arc& next : arcs_[arc.to]) visit(distances_[next.to], arc.length + next.length);
        steps_ += arcs_[arc.to].size() + 4;
      }
    };
    each_second_arc([](Length& distance, Length length) { distance = std::min(distance, length); });
    distances_[at] = no_length;
    std::erase_if(doubtful_,
                  [&](const Arc* other) { return has_witness(other->to, first.length + other->length); });
    each_second_arc([](Length& distance, Length /*length*/) { distance = no_length; });
  }

  /// Whether `distances_` and at most one more arc reach `end` within `limit`.
  bool has_witness(std::uint32_t end, Length limit) {
    steps_ += 4;
    if (distances_[end] <= limit) return true;
    const std::vector<Arc>& arcs = arcs_[end];
    const Length* const distances = distances_.data();
    const auto witness = std::find_if(
        arcs.begin(), arcs.end(), [=](const Arc& arc) { return distances[arc.to] + arc.length <= limit; });
    steps_ += static_cast<std::size_t>(witness - arcs.begin()) + 8;
    return witness != arcs.end();
  }

  void remove(std::uint32_t at) {
    for (const Arc& arc : arcs_[at]) {
      find_shortcuts(at, arc, true);
      for (const Arc* other : doubtful_) {
        const Length length = arc.length + other->length;
        add_arc(arc.to, {length, other->to, at, arc.legs + other->legs});
        add_arc(other->to, {length, arc.to, at, arc.legs + other->legs});
      }
    }
    for (const Arc& arc : arcs_[at]) {
      std::erase_if(arcs_[arc.to], [at](const Arc& back) { return back.to == at; });
      levels_[arc.to] = std::max(levels_[arc.to], levels_[at] + 1);
    }
  }

  /// Any arc that it replaces is longer, or that would have been a witness.
  void add_arc(std::uint32_t from, const Arc& arc) {
    std::vector<Arc>& arcs = arcs_[from];
    const auto old =
        std::find_if(arcs.begin(), arcs.end(), [&](const Arc& each) { return each.to == arc.to; });
    if (old == arcs.end()) {
      budget_.push(arcs, arc);
    } else {
      *old = arc;
    }
  }

  Hierarchy collect() {
    Hierarchy hierarchy{.metric = metric_, .nodes = budget_.make<Hierarchy::Node>(cells_.size() + 1)};
    std::size_t total = 0;
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      hierarchy.nodes[ranks_[at]] = {cells_[at], static_cast<EdgeId>(arcs_[at].size())};
      total += arcs_[at].size();
    }
    if (total >= no_id) throw Halt(Halt::Cause::memory);
    EdgeId next = 0;
    for (Hierarchy::Node& node : hierarchy.nodes) next += std::exchange(node.first_edge, next);

    hierarchy.edges = budget_.make<Hierarchy::Edge>(total);
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      next = hierarchy.nodes[ranks_[at]].first_edge;
      for (const Arc& arc : arcs_[at]) {
        hierarchy.edges[next++] = {arc.length, ranks_[arc.to],
                                   arc.middle == no_id ? no_id : ranks_[arc.middle]};
      }
      budget_.release(arcs_[at]);
    }
    budget_.release(arcs_, cells_);
    hierarchy.node_of_subgoal = std::move(ranks_);
    return hierarchy;
  }

  Budget& budget_;
  Metric metric_;
  std::vector<Cell> cells_;
  std::vector<std::vector<Arc>> arcs_;
  std::vector<std::uint32_t> levels_;
  /// From the subgoal whose witnesses are being sought, and otherwise `no_length`.
  std::vector<Length> distances_;
  std::vector<NodeId> ranks_;
  std::vector<const Arc*> doubtful_;
  std::size_t steps_ = 0;
};

}  // namespace

Hierarchy contract(const Subgoals& subgoals, Budget& budget) { return Contraction(subgoals, budget).run(); }

}  // namespace gridwalk::detail
