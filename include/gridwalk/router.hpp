#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>

#include "gridwalk/costs.hpp"
#include "gridwalk/field.hpp"
#include "gridwalk/grid.hpp"
#include "gridwalk/prepare.hpp"
#include "gridwalk/route.hpp"
#include "gridwalk/rules.hpp"

namespace gridwalk {

namespace detail {
struct RouterFacts;
}

/// Answers any number of queries on one grid, and allocates nothing for a route once warm. It borrows the
/// grid and costs, and sees edits made between queries. Give each thread its own copy. An end that is blocked
/// or off the grid throws `Error`, though with `Rules::nearest` a goal may be blocked.
class Router {
 public:
  /// O(cells). Throws `Error` for rules that are bad or do not go together, or for costs of another size.
  explicit Router(const Grid& grid, const Rules& rules = {});
  Router(const Grid& grid, const Costs& costs, const Rules& rules = {});
  explicit Router(const Grid&&, const Rules& = {}) = delete;
  Router(const Grid&&, const Costs&, const Rules& = {}) = delete;
  Router(const Grid&, const Costs&&, const Rules& = {}) = delete;

  /// A copy shares the prepared index, and has scratch memory of its own.
  Router(const Router& other);
  Router(Router&& other) noexcept;
  Router& operator=(Router other) noexcept;
  ~Router();

  /// The cheapest route, both ends included, and of those one with the fewest steps. Throws `Error` if its
  /// cost is too large for a double.
  [[nodiscard]] std::optional<Route> find(Cell from, Cell to);

  /// The cheapest route between any cell of `from` and any cell of `to`.
  [[nodiscard]] std::optional<Route> find(std::span<const Cell> from, std::span<const Cell> to);

  /// The cost of `find(from, to)`, without building the route.
  [[nodiscard]] std::optional<double> cost(Cell from, Cell to);

  /// The cost from the nearest of `from` to every cell, up to and including `limit`. It has no goal, so
  /// `nearest`, `fewest_turns` and `smooth` play no part. O(cells).
  [[nodiscard]] Field field(std::span<const Cell> from,
                            double limit = std::numeric_limits<double>::infinity());
  [[nodiscard]] Field field(Cell from, double limit = std::numeric_limits<double>::infinity());

  /// Builds an index in memory that makes later queries far faster. An edit to the grid drops it.
  Preparation prepare(const PrepareOptions& options = {});

 private:
  friend struct detail::RouterFacts;

  class State;
  std::unique_ptr<State> state_;
};

}  // namespace gridwalk
