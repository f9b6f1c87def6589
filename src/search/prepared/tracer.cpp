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

}  // namespace

Trails::Trails(const Hierarchy& hierarchy, Moves moves, Budget& budget) {
  const Trails none;
  std::vector<Cell> trail;
  // Calls `keep` with the turns inside each edge in order, until it returns false.
  const auto trace_edges = [&](auto keep) {
    for (NodeId node = 0; node < hierarchy.size(); ++node) {
      for (const Hierarchy::Edge& edge : hierarchy.edges_of(node)) {
        trail.assign(1, hierarchy.nodes[node].cell);
        Tracer(hierarchy, none, moves, trail).climb(node, hierarchy.id_of(edge));
        budget.work(50 * trail.size());
        if (!keep(std::span(trail).subspan(1, trail.size() - 2))) return;
      }
    }
  };

  // An edge has no more turns than moves, nor than two for each node.
  Length longest = 0;
  for (const Hierarchy::Edge& edge : hierarchy.edges) longest = std::max(longest, edge.length);
  const std::size_t most_turns = longest / hierarchy.metric.straight() + 2;
  if (budget.memory_left() < Budget::footprint<Cell>(most_turns) + 64) return;
  budget.reserve(trail, most_turns);

  // One pass to see how much fits, and one to write it.
  std::size_t edges = 0;
  std::size_t turns = 0;
  trace_edges([&](std::span<const Cell> inside) {
    const std::size_t total = turns + inside.size();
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
    trace_edges([&](std::span<const Cell> inside) {
      turns_.insert(turns_.end(), inside.begin(), inside.end());
      starts_.push_back(static_cast<std::uint32_t>(turns_.size()));
      return starts_.size() <= edges;
    });
  }
  budget.release(trail);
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
  const Hierarchy::Edge& way = hierarchy_.edges[edge];
  const Cell end = hierarchy_.nodes[way.upper].cell;
  if (way.middle == no_id) {
    cross(end);
  } else if (trails_.covers(edge)) {
    copy(trails_[edge].begin(), trails_[edge].end(), end);
  } else {
    pass_through(way.middle, lower, way.upper);
  }
}

void Tracer::descend(NodeId lower, EdgeId edge) {
  const Hierarchy::Edge& way = hierarchy_.edges[edge];
  const Cell end = hierarchy_.nodes[lower].cell;
  if (way.middle == no_id) {
    cross(end);
  } else if (trails_.covers(edge)) {
    copy(trails_[edge].rbegin(), trails_[edge].rend(), end);
  } else {
    pass_through(way.middle, way.upper, lower);
  }
}

void Tracer::pass_through(NodeId middle, NodeId from, NodeId to) {
  descend(middle, edge_between(hierarchy_, middle, from));
  climb(middle, edge_between(hierarchy_, middle, to));
}

template <class Turn>
void Tracer::copy(Turn first, Turn last, Cell end) {
  if (first != last) {
    go_straight(*first);
    turns_.insert(turns_.end(), first + 1, last);
    heading_ = {};
  }
  go_straight(end);
}

}  // namespace gridwalk::detail
