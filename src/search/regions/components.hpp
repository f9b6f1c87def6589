#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "search/graph/graph.hpp"

namespace gridwalk::detail {

/// Says exactly whether a route leads from one cell to another, under any rules, at four bytes a cell.
///
/// A component is the cells that are joined by moves which can be made both ways. Links and one-way moves
/// make a small graph of components, which is searched once for each component that is asked about.
class Components {
 public:
  /// Borrows `graph`.
  explicit Components(Graph& graph) : graph_(graph) {}

  [[nodiscard]] bool is_current() const { return seen_ == graph_.revision(); }

  /// O(cells) at first. Then an edit costs O(1), or if it parts two sides, in proportion to the smaller.
  void catch_up();

  /// Both cells are open, and no edit is unheard of.
  [[nodiscard]] bool leads(Cell from, Cell to);

 private:
  using Id = std::uint32_t;
  static constexpr Id none = 0;

  template <class Visit>
  void for_each_around(Cell cell, Visit visit) const;
  template <class Visit>
  void for_each_partner(CellIndex index, Visit visit) const;
  [[nodiscard]] Id root(Id id);
  [[nodiscard]] Id of(CellIndex index) { return root(ids_[index]); }
  [[nodiscard]] Id fresh();
  Id unite(Id a, Id b);

  void rebuild();
  [[nodiscard]] bool repair();
  [[nodiscard]] bool part_all_apart(std::span<const CellIndex> cells, std::size_t& budget);
  [[nodiscard]] bool part_if_apart(CellIndex a, CellIndex b, std::size_t& budget);
  void list_arcs();
  [[nodiscard]] const std::vector<Id>& reached_from(Id start);

  Graph& graph_;
  GraphRevision seen_;
  Terrain terrain_;
  std::vector<Id> ids_;
  std::vector<Id> parents_;
  /// The cells in and around the latest edits.
  std::vector<CellIndex> touched_;
  std::array<std::vector<CellIndex>, 2> sides_;
  /// The one-way moves between components, sorted, and where they lead from each component asked about.
  std::vector<std::pair<Id, Id>> arcs_;
  std::unordered_map<Id, std::vector<Id>> reached_;
  std::size_t remembered_ = 0;
};

}  // namespace gridwalk::detail
