#include "search/prepared/tracer.hpp"

#include <algorithm>

#include "search/prepared/geometry.hpp"

namespace gridwalk::detail {
namespace {

EdgeId edge_between(const Hierarchy& hierarchy, NodeId lower, NodeId upper) {
  EdgeId edge = hierarchy.nodes[lower].first_edge;
  while (hierarchy.edges[edge].upper != upper) ++edge;
  return edge;
}

/// Sets `taken` to which edges of `node` a query can take. A label takes only those toward its hubs.
void find_taken(const Hierarchy& hierarchy, const Labels& labels, NodeId node, std::vector<char>& taken) {
  const bool labelled = node < labels.size();
  taken.assign(hierarchy.edges_of(node).size(), labelled ? 0 : 1);
  if (!labelled) return;
  for (const Labels::Step step : std::span(labels[node].steps, labels[node].size - 1)) taken[step.edge] = 1;
}

}  // namespace

Trails::Trails(const Hierarchy& hierarchy, const Labels& labels, Moves moves, Budget& budget) {
  std::size_t most_edges = 0;
  for (NodeId node = 0; node < hierarchy.size(); ++node) {
    most_edges = std::max(most_edges, hierarchy.edges_of(node).size());
  }
  // An edge has no more turns than moves.
  std::size_t most_turns = 0;
  for (const Hierarchy::Edge& edge : hierarchy.edges) {
    most_turns = std::max<std::size_t>(most_turns, edge.length / hierarchy.metric.straight() + 1);
  }
  if (budget.memory_left() < Budget::footprint<char>(most_edges) + Budget::footprint<Cell>(most_turns))
    return;
  std::vector<char> taken = budget.make<char>(most_edges);
  std::vector<Cell> trail = budget.make<Cell>(most_turns);

  // Sets `trail` for each edge in order and calls `keep`, until it returns false.
  const auto trace_edges = [&, none = Trails()](auto keep) {
    for (NodeId node = 0; node < hierarchy.size(); ++node) {
      find_taken(hierarchy, labels, node, taken);
      for (EdgeId edge = 0; edge < taken.size(); ++edge) {
        trail.clear();
        if (taken[edge] != 0) {
          trail.push_back(hierarchy.nodes[node].cell);
          Tracer(hierarchy, none, moves, trail).climb(node, hierarchy.nodes[node].first_edge + edge);
        }
        budget.work(100 * trail.size());
        if (!keep()) return;
      }
    }
  };

  // One pass to see how much fits, and one to write it.
  std::size_t edges = 0;
  std::size_t turns = 0;
  trace_edges([&] {
    const std::size_t total = turns + trail.size();
    const std::size_t bytes = Budget::footprint<std::uint32_t>(edges + 2) + Budget::footprint<Cell>(total);
    if (bytes > budget.memory_left() || total >= no_id || !budget.has_work_left()) return false;
    turns = total;
    ++edges;
    return true;
  });
  if (edges > 0) {
    budget.reserve(starts_, edges + 1);
    budget.reserve(turns_, turns);
    starts_.push_back(0);
    trace_edges([&] {
      turns_.insert(turns_.end(), trail.begin(), trail.end());
      starts_.push_back(static_cast<std::uint32_t>(turns_.size()));
      return starts_.size() <= edges;
    });
  }
  budget.release(taken, trail);
}

void Tracer::go_straight(Cell next) {
  const Cell heading = move_toward(turns_.back(), next);
  if (heading == Cell{}) return;
  if (heading == heading_) {
    turns_.back() = next;
  } else {
    turns_.push_back(next);
  }
  heading_ = heading;
}

void Tracer::cross(Cell next) {
  // Either elbow is open. Take the one that saves a turn, if one does.
  const Cell at = turns_.back();
  const Cell late = elbow(next, at, moves_);
  go_straight(move_toward(at, late) == heading_ ? late : elbow(at, next, moves_));
  go_straight(next);
}

void Tracer::climb(NodeId lower, EdgeId edge) {
  if (const std::span<const Cell> trail = trails_[edge]; !trail.empty()) {
    copy(trail.begin(), trail.end());
  } else {
    unpack(lower, hierarchy_.edges[edge].middle, hierarchy_.edges[edge].upper);
  }
}

void Tracer::descend(NodeId lower, EdgeId edge) {
  if (const std::span<const Cell> trail = trails_[edge]; !trail.empty()) {
    copy(trail.rbegin(), trail.rend());
  } else {
    unpack(hierarchy_.edges[edge].upper, hierarchy_.edges[edge].middle, lower);
  }
}

void Tracer::unpack(NodeId from, NodeId middle, NodeId to) {
  if (middle == no_id) {
    cross(hierarchy_.nodes[to].cell);
  } else {
    descend(middle, edge_between(hierarchy_, middle, from));
    climb(middle, edge_between(hierarchy_, middle, to));
  }
}

template <class Turn>
void Tracer::copy(Turn first, Turn last) {
  if (move_toward(first[0], first[1]) == heading_) turns_.pop_back();
  turns_.insert(turns_.end(), first + 1, last);
  heading_ = move_toward(last[-2], last[-1]);
}

}  // namespace gridwalk::detail
