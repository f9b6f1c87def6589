#include "search/regions/components.hpp"

#include <algorithm>
#include <unordered_set>

namespace gridwalk::detail {

template <class Visit>
void Components::for_each_around(Cell cell, Visit visit) const {
  for (int way = 0; way < 8; ++way) {
    const Cell near = graph_.tiling().step(cell, way);
    if (graph_.floor().contains(near)) visit(terrain_.index_of(near));
  }
}

void Components::catch_up() {
  // Costs make no difference.
  seen_.costs = graph_.revision().costs;
  if (is_current()) return;
  terrain_ = graph_.terrain();
  touched_.clear();
  const auto touch = [this](Cell cell) {
    touched_.push_back(terrain_.index_of(cell));
    for_each_around(cell, [this](CellIndex near) { touched_.push_back(near); });
  };
  const bool followed = graph_.replay(std::exchange(seen_, {}), touch);
  if (!followed || parents_.size() > 1024 + ids_.size() || !repair()) rebuild();
  list_arcs();
  seen_ = graph_.revision();
}

bool Components::leads(Cell from, Cell to) {
  const Id start = of(terrain_.index_of(from));
  const Id goal = of(terrain_.index_of(to));
  return start == goal || (!arcs_.empty() && std::ranges::binary_search(reached_from(start), goal));
}

/// Visits the cells with a move both to and from `index`.
template <class Visit>
void Components::for_each_partner(CellIndex index, Visit visit) const {
  for (unsigned ways = terrain_.ways[index] & terrain_.ways_in[index]; ways != 0;) {
    visit(terrain_.neighbour(index, take_way(ways)));
  }
  if (!terrain_.has_crossings(index)) return;
  const Cell cell = terrain_.cell_at(index);
  const MoveTable& table = *terrain_.table;
  for (unsigned ways = table.ways_over_edge(cell, false) & table.ways_over_edge(cell, true); ways != 0;) {
    visit(terrain_.index_of(graph_.tiling().step(cell, take_way(ways))));
  }
}

Components::Id Components::root(Id id) {
  while (parents_[id] != id) id = parents_[id] = parents_[parents_[id]];
  return id;
}

Components::Id Components::fresh() { return parents_.emplace_back(static_cast<Id>(parents_.size())); }

Components::Id Components::unite(Id a, Id b) {
  a = root(a);
  b = root(b);
  return parents_[std::max(a, b)] = std::min(a, b);
}

void Components::rebuild() {
  ids_.assign(terrain_.cells(), none);
  parents_.assign(1, none);
  CellIndex index = 0;
  for (int y = 0; y < terrain_.height; ++y) {
    for (int x = 0; x < terrain_.width; ++x, ++index) {
      if (terrain_.ways[index] == 0 && !graph_.floor().is_open({x, y})) continue;
      Id id = none;
      for_each_partner(index, [&](CellIndex other) {
        if (ids_[other] != none && ids_[other] != id) id = id == none ? ids_[other] : unite(id, ids_[other]);
      });
      ids_[index] = id != none ? id : fresh();
    }
  }
  for (Id& parent : parents_) parent = parents_[parent];
}

/// First joins what new moves join. Nothing has come apart if each cluster of touched cells still hangs
/// together, as a route can then go round it. Otherwise each piece holds a touched cell, so all of those are
/// compared. False if that would take longer than a rebuild.
bool Components::repair() {
  std::ranges::sort(touched_);
  touched_.erase(std::unique(touched_.begin(), touched_.end()), touched_.end());
  for (const CellIndex index : touched_) {
    if (!graph_.floor().is_open(terrain_.cell_at(index))) {
      ids_[index] = none;
    } else if (ids_[index] == none) {
      ids_[index] = fresh();
    }
  }
  for (const CellIndex index : touched_) {
    for_each_partner(index, [&](CellIndex other) { unite(ids_[index], ids_[other]); });
  }

  std::size_t budget = 256 + ids_.size() / 2;
  const std::size_t ids_before = parents_.size();
  std::unordered_set<CellIndex> left(touched_.begin(), touched_.end());
  std::vector<CellIndex> cluster;
  for (const CellIndex first : touched_) {
    if (left.erase(first) == 0) continue;
    cluster.assign(1, first);
    for (std::size_t i = 0; i < cluster.size(); ++i) {
      for_each_around(terrain_.cell_at(cluster[i]), [&](CellIndex near) {
        if (left.erase(near) != 0) cluster.push_back(near);
      });
    }
    if (!part_all_apart(cluster, budget)) return false;
  }
  return parents_.size() == ids_before || part_all_apart(touched_, budget);
}

/// Checks each open cell against an earlier one of the same component.
bool Components::part_all_apart(std::span<const CellIndex> cells, std::size_t& budget) {
  std::unordered_map<Id, CellIndex> latest;
  for (const CellIndex index : cells) {
    if (ids_[index] == none) continue;
    const auto [earlier, first] = latest.try_emplace(of(index), index);
    if (first) continue;
    const CellIndex other = earlier->second;
    if (!part_if_apart(other, index, budget)) return false;
    latest[of(other)] = other;
    latest[of(index)] = index;
  }
  return true;
}

/// Floods from two cells of one component in turn, each under an id of its own. They meet, and the ids are
/// given up, or one flood ends and keeps its id.
bool Components::part_if_apart(CellIndex a, CellIndex b, std::size_t& budget) {
  const Id whole = of(a);
  const std::array<Id, 2> marks{fresh(), fresh()};
  sides_[0].assign(1, a);
  sides_[1].assign(1, b);
  ids_[a] = marks[0];
  ids_[b] = marks[1];
  bool met = false;
  int side = 0;
  for (std::size_t done = 0; !met && done < sides_[side].size(); done += side, side ^= 1) {
    if (budget-- == 0) return false;
    for_each_partner(sides_[side][done], [&](CellIndex other) {
      met = met || ids_[other] == marks[side ^ 1];
      if (met || ids_[other] == marks[side]) return;
      ids_[other] = marks[side];
      sides_[side].push_back(other);
    });
  }
  for (const CellIndex index : sides_[side ^ 1]) ids_[index] = whole;
  if (!met) return true;
  for (const CellIndex index : sides_[side]) ids_[index] = whole;
  parents_.resize(parents_.size() - 2);
  return true;
}

void Components::list_arcs() {
  arcs_.clear();
  reached_.clear();
  remembered_ = 0;
  for (const Cell cell : graph_.links().cells()) {
    if (!graph_.floor().is_open(cell)) continue;
    const Id from = of(terrain_.index_of(cell));
    terrain_.for_each_move(terrain_.index_of(cell), [&](const Move& move) {
      if (of(move.to) != from) arcs_.emplace_back(from, of(move.to));
    });
  }
  std::ranges::sort(arcs_);
  arcs_.erase(std::unique(arcs_.begin(), arcs_.end()), arcs_.end());
}

const std::vector<Components::Id>& Components::reached_from(Id start) {
  if (const auto known = reached_.find(start); known != reached_.end()) return known->second;
  if (remembered_ > 65536 + ids_.size()) {
    reached_.clear();
    remembered_ = 0;
  }
  std::vector<Id> found{start};
  std::unordered_set<Id> seen{start};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const auto& arc : std::ranges::equal_range(arcs_, found[i], {}, &std::pair<Id, Id>::first)) {
      if (seen.insert(arc.second).second) found.push_back(arc.second);
    }
  }
  std::ranges::sort(found);
  remembered_ += 16 + found.size();
  return reached_[start] = std::move(found);
}

}  // namespace gridwalk::detail
