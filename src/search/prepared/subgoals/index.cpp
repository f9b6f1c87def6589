#include "search/prepared/subgoals/index.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "core/layers.hpp"
#include "core/messages/message.hpp"
#include "search/prepared/subgoals/index_parts.hpp"

namespace gridwalk::detail {
namespace {

std::int64_t count_open(const Grid& grid) {
  const std::size_t words = GridBits::stride(grid) * static_cast<std::size_t>(grid.height());
  std::int64_t open = 0;
  for (const std::uint64_t word : std::span(GridBits::row(grid, 0), words)) open += std::popcount(word);
  return open;
}

/// A length in cells that no shortest route between subgoals reaches: twice the farthest that any is from the
/// top of its hierarchy.
Length span_of(const Hierarchy& hierarchy, Budget& budget) {
  std::vector<Length> depths = budget.make<Length>(hierarchy.size());
  Length deepest = 0;
  for (NodeId node = 0; node < hierarchy.size(); ++node) {
    if (hierarchy.edges_of(node).empty()) continue;
    depths[node] = no_length;
    for (const Hierarchy::Edge& edge : hierarchy.edges_of(node)) {
      depths[node] = std::min(depths[node], depths[edge.upper] + edge.length);
    }
    deepest = std::max(deepest, depths[node]);
  }
  budget.release(depths);
  return 2 * (deepest / hierarchy.metric.straight() + 1);
}

void change_metric(Hierarchy& hierarchy, Metric metric) {
  for (Hierarchy::Edge& edge : hierarchy.edges)
    edge.length = metric.join(hierarchy.metric.split(edge.length));
  hierarchy.metric = metric;
}

std::string method_of(const Index& index, bool too_long) {
  if (index.labels.size() == index.hierarchy.size()) return "hub labels";
  if (too_long) return "contraction hierarchy (the routes are too long for hub labels)";
  if (index.labels.size() == 0) return "contraction hierarchy (hub labels are over budget)";
  return concat("contraction hierarchy with hub labels for ", index.labels.size(), " of its ",
                counted(index.hierarchy.size(), "node"));
}

BuiltIndex build(const Grid& grid, Moves moves, CutCorners cut_corners, Budget& budget) {
  budget.begin_stage(0.02);
  budget.take(sizeof(Index));
  Subgoals subgoals(grid, moves, cut_corners, budget);
  budget.begin_stage(0.45);
  Hierarchy hierarchy = contract(subgoals, budget);

  // A route is a stretch between subgoals, and a leg at each end.
  const Length span = span_of(hierarchy, budget);
  const Length longest = span + 2 * (static_cast<Length>(grid.width()) + static_cast<Length>(grid.height()));
  if (longest >= hierarchy.metric.range())
    return {.preparation = unprepared("the routes are too long for an index")};
  const Metric narrow = Metric::narrow(moves);
  const bool too_long =
      longest >= narrow.range() || span * narrow.straight() > std::numeric_limits<std::uint32_t>::max();

  budget.begin_stage(0.5);
  SightTable sight(subgoals, hierarchy, grid.width(), grid.height(), budget);
  budget.begin_stage(0.9);
  Labels labels;
  if (!too_long) {
    change_metric(hierarchy, narrow);
    labels = Labels(hierarchy, budget);
  }
  budget.begin_stage(1);
  UnpackedEdges unpacked(hierarchy, labels, moves, budget);
  budget.finish();

  auto index = std::make_shared<const Index>(Index{std::move(subgoals), std::move(hierarchy),
                                                   std::move(sight), std::move(labels), std::move(unpacked)});
  return {index, {.method = method_of(*index, too_long), .memory = budget.memory_used()}, budget.worked()};
}

}  // namespace

BuiltIndex build_index(const Grid& grid, Moves moves, CutCorners cut_corners, const PrepareOptions& options) {
  Budget budget(options, count_open(grid));
  try {
    return build(grid, moves, cut_corners, budget);
  } catch (const Halt& halt) {
    return {.preparation = halt.outcome()};
  }
}

}  // namespace gridwalk::detail
