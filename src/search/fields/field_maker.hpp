#pragma once

#include <limits>
#include <optional>
#include <span>

#include "gridwalk/router.hpp"
#include "search/graph/graph.hpp"
#include "search/weighted/cost_search.hpp"

namespace gridwalk::detail {

struct FieldQuery {
  /// Open cells, each with a finite cost of 0 or more.
  std::span<const CellCost> sources;
  double limit = std::numeric_limits<double>::infinity();
  /// Whether the values are the costs of going to the sources, and not of coming from them.
  bool towards = false;
};

/// Makes and repairs one router's fields. It borrows the graph, which has heard of all edits at each call.
class FieldMaker {
 public:
  explicit FieldMaker(Graph& graph) : graph_(graph) {}

  [[nodiscard]] Field make(const FieldQuery& query);
  void update(Field& field);

 private:
  Graph& graph_;
  std::optional<CostSearch> search_;
  std::size_t search_cells_ = 0;
};

}  // namespace gridwalk::detail
