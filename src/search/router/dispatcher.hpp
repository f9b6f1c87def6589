#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/regions/regions.hpp"
#include "search/router/pair_search.hpp"
#include "search/weighted/general_search.hpp"

namespace gridwalk::detail {

/// Sends each query to the fastest search that can answer it, unless its ends are known to be walled apart.
/// Ends must be open cells, but for the goals of `approach`.
class Dispatcher {
 public:
  /// Borrows `floor` and `costs`, which may be null.
  Dispatcher(const Floor& floor, const Costs* costs);

  /// Call it when the floor has changed. `replaced` says that the change was not just edits.
  void catch_up(bool replaced);

  [[nodiscard]] std::optional<Route> find(Cell from, Cell to);
  [[nodiscard]] std::optional<double> cost(Cell from, Cell to);
  [[nodiscard]] std::optional<Route> find(std::span<const Cell> from, std::span<const Cell> to);

  /// The cheapest route to any of the reachable cells that are closest to `goals`. Neither list is empty.
  [[nodiscard]] Route approach(std::span<const Cell> from, std::span<const Cell> goals);

  [[nodiscard]] Field field(std::span<const Cell> from, double limit) { return general().field(from, limit); }

  [[nodiscard]] PairSearch& pairs() { return pairs_; }
  [[nodiscard]] const PairSearch& pairs() const { return pairs_; }

 private:
  struct Pair {
    double least = 0;
    Cell from;
    Cell to;
  };

  template <class Search>
  auto unless_apart(Cell from, Cell to, Search search) -> decltype(search());
  [[nodiscard]] std::optional<Route> best_pair(std::span<const Cell> from, std::span<const Cell> to);
  void list_regions(std::span<const Cell> cells);
  GeneralSearch& general();
  Regions& regions();

  const Floor& floor_;
  const Costs* costs_;
  PairSearch pairs_;
  // Each is made when first needed.
  std::unique_ptr<GeneralSearch> general_;
  std::unique_ptr<Regions> regions_;

  std::vector<Pair> candidates_;
  std::vector<Regions::Id> start_regions_;
  std::vector<Cell> hopeful_goals_;
  std::vector<Cell> closest_;
};

}  // namespace gridwalk::detail
