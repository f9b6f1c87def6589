#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "search/graph/engine.hpp"

namespace gridwalk::detail {

/// Counted steps, of a nanosecond or two each.
using Work = std::uint64_t;

/// One router's use of an index, which other routers may share. It borrows that router's graph.
///
/// Edits leave an index stale. Its method must still answer exactly, if need be by `plain`, the engine that
/// would answer with no index. `IndexEngine` decides when a repair has been paid for.
class PreparedMethod {
 public:
  PreparedMethod() = default;
  PreparedMethod(const PreparedMethod&) = delete;
  PreparedMethod& operator=(const PreparedMethod&) = delete;
  virtual ~PreparedMethod() = default;

  /// One of the same kind for another graph, with no index until it follows one.
  [[nodiscard]] virtual std::unique_ptr<PreparedMethod> blank(Graph& graph) const = 0;
  /// Takes on the index and state of `original`, whose graph is equal to its own. It is a `blank` of that.
  virtual void follow(const PreparedMethod& original) = 0;
  /// Lets go of the index until the next `follow`.
  virtual void let_go() = 0;

  /// The query is a pair.
  [[nodiscard]] virtual bool serves(const RouteQuery& query) const = 0;
  [[nodiscard]] virtual std::size_t most_pairs() const = 0;
  [[nodiscard]] virtual std::optional<Route> find(const RouteQuery& query, Engine& plain) = 0;
  /// Only while the index is not stale.
  [[nodiscard]] virtual std::optional<double> cost(const RouteQuery& query, Engine& plain) {
    const std::optional<Route> route = find(query, plain);
    return route ? std::optional{route->cost()} : std::nullopt;
  }

  /// Notes the graph's latest edits, which left its size alone. Returns how much further they put off a
  /// repair.
  virtual Work hear_edits() = 0;
  /// What a repair would take, or 0 if the index is not stale.
  [[nodiscard]] virtual Work repair_work() const = 0;
  /// False if there is no longer an index.
  [[nodiscard]] virtual bool repair() = 0;

  /// About how much a sound index saves on the query just answered.
  [[nodiscard]] virtual Work saving(const Route& route) const = 0;
  /// How much of that may be put by for later repairs.
  [[nodiscard]] virtual Work most_savings() const { return 0; }
};

/// A method, unless none could be had, and what to say of it.
struct BuiltMethod {
  std::unique_ptr<PreparedMethod> method;
  Preparation preparation;
};

/// Between a pair of ends that are closer than this, A* is over before an index has come from memory.
[[nodiscard]] inline bool is_worth_an_index(const RouteQuery& query, const Graph& graph) {
  const Cell to = graph.tiling().unwrapped(query.from[0], query.to[0]);
  return std::max(std::abs(to.x - query.from[0].x), std::abs(to.y - query.from[0].y)) >= 24;
}

/// About what A* spends on a route: it visits a share of the square on it.
[[nodiscard]] inline Work plain_search_work(const Route& route, const Graph& graph) {
  const auto steps = static_cast<Work>(route.steps());
  return 25 * std::min(steps * steps / 2 + 64, static_cast<Work>(graph.width()) * graph.height());
}

}  // namespace gridwalk::detail
