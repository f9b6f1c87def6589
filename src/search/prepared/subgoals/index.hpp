#pragma once

// The prepared index of a unit-cost map, and the search that uses it.

#include <cstdint>
#include <memory>
#include <optional>

#include "gridwalk/grid.hpp"
#include "gridwalk/prepare.hpp"
#include "gridwalk/route.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk::detail {

/// Never changes once built, and keeps no reference to its grid. Any number of threads may share one.
struct Index;

struct BuiltIndex {
  /// Null when preparing was cancelled, or when the unprepared search is the best that the budget and the
  /// rules allow.
  std::shared_ptr<const Index> index;
  Preparation preparation;
  /// The steps that it took.
  std::uint64_t work = 0;
};

/// Builds the fastest index that fits the budget. Throws `Error` for a budget that is negative or NaN.
[[nodiscard]] BuiltIndex build_index(const Grid& grid, Moves moves, CutCorners cut_corners,
                                     const PrepareOptions& options);

/// One thread's scratch memory for an index. Both ends of a query must be open cells.
class IndexSearch {
 public:
  /// Borrows `index`.
  explicit IndexSearch(const Index& index);
  IndexSearch(IndexSearch&& other) noexcept;
  IndexSearch& operator=(IndexSearch&& other) noexcept;
  ~IndexSearch();

  [[nodiscard]] std::optional<Route> find(Cell from, Cell to);
  [[nodiscard]] std::optional<double> cost(Cell from, Cell to);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace gridwalk::detail
