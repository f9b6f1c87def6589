#include <algorithm>
#include <cmath>

#include "gridwalk/batch.hpp"
#include "search/batch/router_facts.hpp"
#include "search/batch/router_pool.hpp"

namespace gridwalk {
namespace {

/// Roughly how many cells a field covers in the time of one query.
double effort_of(const detail::RouterFacts& facts, Cell from, Cell to) {
  if (facts.prepared) return 100;
  const double side =
      std::max(std::abs(static_cast<double>(from.x) - to.x), std::abs(static_cast<double>(from.y) - to.y));
  // Without costs, a search jumps over most of the cells between its ends.
  return 20 + std::min(side * side, static_cast<double>(facts.cells)) / (facts.has_costs ? 1 : 16);
}

bool fields_are_quicker(const detail::RouterFacts& facts, std::span<const Cell> from,
                        std::span<const Cell> to, std::size_t fields) {
  double effort = 0;
  for (const Cell start : from) {
    for (const Cell goal : to) effort += effort_of(facts, start, goal);
  }
  return effort > static_cast<double>(fields) * static_cast<double>(facts.cells);
}

/// The field's value at `far`, one end of `query`. Where it has none, the router says what to make of the
/// query: no route, the nearest cell, or a bad end.
std::optional<double> look_up(const Field& field, Cell far, Router& router, Query query) {
  const bool inside = far.x >= 0 && far.x < field.width() && far.y >= 0 && far.y < field.height();
  if (inside && field.at(far) >= 0) return field.at(far);
  return router.cost(query.from, query.to);
}

}  // namespace

std::vector<std::vector<std::optional<double>>> cost_table(const Router& router, std::span<const Cell> from,
                                                           std::span<const Cell> to, int threads) {
  detail::RouterPool pool(router, threads);
  std::vector table(from.size(), std::vector<std::optional<double>>(to.size()));
  const auto facts = detail::RouterFacts::of(router);
  // Where a route costs the same both ways, the shorter list can be the sources.
  const bool backward = facts.symmetric && to.size() < from.size();

  if (!facts.fields_agree || !fields_are_quicker(facts, from, to, backward ? to.size() : from.size())) {
    pool.run(from.size() * to.size(), [&](Router& own, std::size_t pair) {
      table[pair / to.size()][pair % to.size()] = own.cost(from[pair / to.size()], to[pair % to.size()]);
    });
  } else if (backward) {
    pool.run(to.size(), [&](Router& own, std::size_t j) {
      // The first query vets the goal. Only one that can be reached is sure to be open, and so to have a
      // field.
      const std::optional<Route> first = own.find(from[0], to[j]);
      const std::optional<Field> field =
          first && first->reached() ? std::optional(own.field(to[j])) : std::nullopt;
      for (std::size_t i = 0; i < from.size(); ++i) {
        table[i][j] = field ? look_up(*field, from[i], own, {from[i], to[j]}) : own.cost(from[i], to[j]);
      }
    });
  } else {
    pool.run(from.size(), [&](Router& own, std::size_t i) {
      const Field field = own.field(from[i]);
      for (std::size_t j = 0; j < to.size(); ++j) table[i][j] = look_up(field, to[j], own, {from[i], to[j]});
    });
  }
  return table;
}

}  // namespace gridwalk
