#pragma once

#include <memory>
#include <optional>

#include "search/graph/floor.hpp"
#include "search/jump/unit_search.hpp"
#include "search/prepared/index.hpp"

namespace gridwalk::detail {

/// The fast searches between two cells on unit costs: the prepared index if there is one, or else the unit
/// search.
class PairSearch {
 public:
  /// Borrows `floor`.
  PairSearch(const Floor& floor, bool has_costs);

  /// Whether `find` and `cost` can serve the floor's rules.
  [[nodiscard]] bool usable() const { return unit_usable_ || index_; }
  [[nodiscard]] bool prepared() const { return index_ != nullptr; }

  [[nodiscard]] std::optional<Route> find(Cell from, Cell to) {
    return indexed_ ? indexed_->find(from, to) : unit().find(from, to);
  }
  [[nodiscard]] std::optional<double> cost(Cell from, Cell to) {
    return indexed_ ? indexed_->cost(from, to) : unit().cost(from, to);
  }

  /// Makes now the pass over the map that the first query would.
  void warm_up();

  Preparation prepare(const PrepareOptions& options);
  void share_index(const PairSearch& other) { use(other.index_); }
  void drop_index() { use(nullptr); }

 private:
  UnitSearch& unit() {
    if (!unit_) warm_up();
    return *unit_;
  }
  void use(std::shared_ptr<const Index> index);

  const Floor& floor_;
  /// The rule that rules out both searches, or null.
  const char* obstacle_;
  bool unit_usable_;
  std::optional<UnitSearch> unit_;
  std::shared_ptr<const Index> index_;
  std::optional<IndexSearch> indexed_;
};

}  // namespace gridwalk::detail
