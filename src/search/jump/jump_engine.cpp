#include "search/jump/jump_engine.hpp"

#include <optional>
#include <vector>

#include "core/route_builder.hpp"
#include "search/jump/dead_ends.hpp"
#include "search/jump/jump_metric.hpp"
#include "search/jump/jump_search.hpp"

namespace gridwalk::detail {
namespace {

class JumpEngine final : public Engine {
 public:
  explicit JumpEngine(const Graph& graph) : graph_(graph), grid_(graph.floor().grid()) {}

  bool serves(const RouteQuery& query) override {
    if (!graph_.uses_only(0) || query.from.size() != 1 || query.to.size() > most_goals) return false;
    if (query.is_pair()) return true;
    // Many goals are heard of as the box round them, which says little unless they lie close together.
    const BoxedTarget box{query.to};
    return manhattan(box.low, box.high) <= 2 * std::ssize(query.to);
  }

  [[nodiscard]] std::size_t most_pairs() const override { return graph_.uses_only(0) ? 16 : 0; }

  std::optional<Route> find(const RouteQuery& query) override {
    turns_.clear();
    if (!(query.is_pair() && is_maze() ? dead_ends().trace(query, turns_) : jumps().trace(query, turns_))) {
      return std::nullopt;
    }
    RouteBuilder route{query.from.front()};
    for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) route.go(*turn);
    return route.finish();
  }

  void warm_up() override {
    if (graph_.uses_only(0)) is_maze() ? void(dead_ends()) : void(jumps());
  }

 private:
  /// Marking a goal takes as long as A* takes over a few cells.
  static constexpr std::size_t most_goals = 2048;

  /// The two methods break ties differently, so the choice rests on the grid as it is now, and nothing else.
  bool is_maze() {
    const Revision now = graph_.floor().history().revision();
    if (now != sampled_) {
      const Rules& rules = graph_.rules();
      is_maze_ =
          (rules.moves == Moves::four || rules.cut_corners == CutCorners::none) && DeadEnds::suits(grid_);
      sampled_ = now;
    }
    return is_maze_;
  }

  JumpSearch& jumps() {
    return jumps_ ? *jumps_ : jumps_.emplace(grid_, graph_.rules().moves, graph_.rules().cut_corners);
  }
  DeadEnds& dead_ends() { return dead_ends_ ? *dead_ends_ : dead_ends_.emplace(grid_, graph_.rules().moves); }

  const Graph& graph_;
  const Grid& grid_;
  Revision sampled_;
  bool is_maze_ = false;
  // Each is made when first needed, and catches up with edits when next used.
  std::optional<JumpSearch> jumps_;
  std::optional<DeadEnds> dead_ends_;
  std::vector<Cell> turns_;
};

}  // namespace

std::unique_ptr<Engine> make_jump_engine(Graph& graph) { return std::make_unique<JumpEngine>(graph); }

}  // namespace gridwalk::detail
