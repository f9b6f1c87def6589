#include "search/jump/jump_engine.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/route_builder.hpp"
#include "search/jump/census.hpp"
#include "search/jump/dead_ends.hpp"
#include "search/jump/fringe_search.hpp"
#include "search/jump/jump_metric.hpp"
#include "search/jump/jump_search.hpp"

namespace gridwalk::detail {
namespace {

class JumpEngine final : public Engine {
 public:
  explicit JumpEngine(Graph& graph) : graph_(graph), grid_(graph.floor().grid()), fringe_(graph) {}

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
    if (!trace(query)) return std::nullopt;
    RouteBuilder route{query.from.front()};
    for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) route.go(*turn);
    return route.finish();
  }

  void warm_up() override {
    if (!graph_.uses_only(0)) return;
    if (method() == Method::fringe) return fringe_.catch_up();
    method() == Method::dead_ends ? void(dead_ends()) : void(jumps());
  }

 private:
  /// Marking a goal takes as long as A* takes over a few cells.
  static constexpr std::size_t most_goals = 2048;

  enum class Method { jumps, dead_ends, fringe };

  bool trace(const RouteQuery& query) {
    const Method chosen = query.is_pair() ? method() : Method::jumps;
    if (chosen == Method::dead_ends) return dead_ends().trace(query, turns_);
    if (chosen == Method::fringe && !crosses_clearing(query.from.front(), query.to.front())) {
      const FringeSearch::Outcome outcome = fringe_.trace(query, turns_);
      if (outcome != FringeSearch::Outcome::too_winding) return outcome == FringeSearch::Outcome::found;
    }
    return jumps().trace(query, turns_);
  }

  /// The methods break ties differently, so the choice rests on the grid as it is now, and nothing else.
  Method method() {
    const Revision now = graph_.floor().history().revision();
    if (now == sampled_) return method_;
    sampled_ = now;
    const Census census(grid_);
    const bool eight = graph_.rules().moves == Moves::eight;
    if (eight && census.is_cluttered() &&
        std::max(grid_.width(), grid_.height()) <= FringeSearch::longest_side)
      return method_ = Method::fringe;
    const bool fills = !eight || graph_.rules().cut_corners == CutCorners::none;
    return method_ = fills && census.is_maze() ? Method::dead_ends : Method::jumps;
  }

  /// On open ground a fringe search visits every cell of every shortest route, where a jump crosses at once.
  [[nodiscard]] bool crosses_clearing(Cell from, Cell to) const {
    const Cell low{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Cell high{std::max(from.x, to.x), std::max(from.y, to.y)};
    return (high.x - low.x) * (high.y - low.y) > 4096 && Census(grid_, low, high, 16).is_open_ground();
  }

  JumpSearch& jumps() {
    return jumps_ ? *jumps_ : jumps_.emplace(grid_, graph_.rules().moves, graph_.rules().cut_corners);
  }
  DeadEnds& dead_ends() { return dead_ends_ ? *dead_ends_ : dead_ends_.emplace(grid_, graph_.rules().moves); }

  Graph& graph_;
  const Grid& grid_;
  Revision sampled_;
  Method method_ = Method::jumps;
  // Each is made when first needed, and catches up with edits when next used.
  std::optional<JumpSearch> jumps_;
  std::optional<DeadEnds> dead_ends_;
  FringeSearch fringe_;
  std::vector<Cell> turns_;
};

}  // namespace

std::unique_ptr<Engine> make_jump_engine(Graph& graph) { return std::make_unique<JumpEngine>(graph); }

}  // namespace gridwalk::detail
