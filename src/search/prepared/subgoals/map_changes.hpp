#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/graph/graph.hpp"
#include "search/prepared/subgoals/index_parts.hpp"

namespace gridwalk::detail {

/// The cells in which a map differs from the one that an index was built for. They decide which of the
/// index's routes are still shortest.
class MapChanges {
 public:
  /// Compares the cells edited since `seen`.
  void catch_up(const Graph& graph, const GraphRevision& seen, const Subgoals& old);

  [[nodiscard]] bool empty() const { return !too_many_ && blocked_.empty() && opened_.empty(); }
  /// Whether the changes are too many to list, and then the size means nothing.
  [[nodiscard]] bool too_many() const { return too_many_; }
  [[nodiscard]] std::size_t size() const { return blocked_.size() + opened_.size(); }

  /// The index's route, if it is sure to be a shortest one on the graph as it is. `lookups` counts the
  /// queries made of the index.
  [[nodiscard]] std::optional<Route> proven_route(const Graph& graph, const Subgoals& old,
                                                  IndexSearch& search, Cell from, Cell to,
                                                  std::uint64_t& lookups) const;

 private:
  void compare(const Grid& now, const Subgoals& old, Cell cell);
  [[nodiscard]] bool may_have_short_cut(const Graph& graph, const Subgoals& old, IndexSearch& search,
                                        const Route& route, std::uint64_t& lookups) const;

  /// Both in reading order.
  std::vector<Cell> blocked_;
  std::vector<Cell> opened_;
  bool too_many_ = false;
};

}  // namespace gridwalk::detail
