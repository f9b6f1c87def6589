// An index of subgoals cannot be mended, only built again. Until that is paid for, it still gives the routes
// that the changes leave shortest, and it is sound again as soon as they are undone.

#include "search/prepared/subgoals/subgoal_method.hpp"

#include <limits>
#include <mutex>
#include <utility>

#include "core/layers.hpp"
#include "search/prepared/subgoals/map_changes.hpp"

namespace gridwalk::detail {
namespace {

/// What the copies of a router have in common. An index depends only on the map, the rules and the budget, so
/// the first of them to build one again builds it for all.
struct SubgoalBuilder {
  BuiltIndex build(const Graph& graph, const PrepareOptions& with) {
    const std::scoped_lock lock(mutex);
    const Revision now = GridBits::history(graph.floor().map()).revision();
    if (auto index = latest.lock(); index && now == built_at)
      return {.index = std::move(index), .work = work};
    BuiltIndex built =
        build_index(graph.floor().grid(), graph.rules().moves, graph.rules().cut_corners, with);
    latest = built.index;
    built_at = now;
    work = built.work;
    return built;
  }

  PrepareOptions options;
  std::mutex mutex;
  std::weak_ptr<const Index> latest;
  Revision built_at;
  Work work = 0;
};

class SubgoalMethod final : public PreparedMethod {
 public:
  explicit SubgoalMethod(Graph& graph) : graph_(graph), seen_(graph.revision()) {}

  Preparation prepare(const PrepareOptions& options) {
    builder_ = std::make_shared<SubgoalBuilder>();
    builder_->options = {.memory = options.memory, .work = options.work};
    return build(options);
  }
  [[nodiscard]] bool has_index() const { return index_ != nullptr; }

  [[nodiscard]] std::unique_ptr<PreparedMethod> blank(Graph& graph) const override {
    return std::make_unique<SubgoalMethod>(graph);
  }

  void follow(const PreparedMethod& method) override {
    const auto& original = static_cast<const SubgoalMethod&>(method);
    builder_ = original.builder_;
    use(original.index_);
    build_work_ = original.build_work_;
    changes_ = original.changes_;
    most_changes_ = original.most_changes_;
    seen_ = graph_.revision();
  }

  void let_go() override { index_.reset(); }

  [[nodiscard]] bool serves(const RouteQuery& /*query*/) const override { return graph_.uses_only(0); }
  [[nodiscard]] std::size_t most_pairs() const override { return changes_.empty() ? 256 : 16; }

  std::optional<Route> find(const RouteQuery& query, Engine& plain) override {
    if (changes_.empty()) return search_->find(query.from[0], query.to[0]);
    lookups_ = 0;
    std::optional<Route> route =
        changes_.proven_route(graph_, index_->subgoals, *search_, query.from[0], query.to[0], lookups_);
    searched_ = !route;
    if (searched_) route = plain.find(query);
    return route;
  }

  std::optional<double> cost(const RouteQuery& query, Engine& /*plain*/) override {
    return search_->cost(query.from[0], query.to[0]);
  }

  /// While new cells keep changing, a new index would soon be stale too. Doors that open and shut are no bar.
  Work hear_edits() override {
    changes_.catch_up(graph_, std::exchange(seen_, graph_.revision()), index_->subgoals);
    const bool spreading = changes_.too_many() || changes_.size() > most_changes_;
    most_changes_ = std::max(most_changes_, changes_.size());
    return spreading ? std::numeric_limits<Work>::max() : 0;
  }

  [[nodiscard]] Work repair_work() const override { return changes_.empty() ? 0 : build_work_; }

  bool repair() override {
    build(builder_->options);
    return has_index();
  }

  /// Jump point search spends on a route's steps, and on the corners near it, of which its turns are a
  /// measure.
  [[nodiscard]] Work saving(const Route& route) const override {
    const auto steps = static_cast<Work>(route.steps());
    const Work turns = route.turns().size();
    const Work cells = static_cast<Work>(graph_.width()) * graph_.height();
    return 300 * lookups_ + 2 * steps +
           (searched_ ? 2000 + 30 * steps + std::min(40 * turns * turns, 4 * cells) : 0);
  }

 private:
  Preparation build(const PrepareOptions& options) {
    use(nullptr);
    BuiltIndex built = builder_->build(graph_, options);
    use(std::move(built.index));
    build_work_ = built.work + 1;
    changes_ = {};
    most_changes_ = 0;
    return std::move(built.preparation);
  }

  void use(std::shared_ptr<const Index> index) {
    index_ = std::move(index);
    if (index_ && index_ == searched_index_.lock()) return;
    search_.reset();
    searched_index_.reset();
    if (index_) search_.emplace(*index_);
    searched_index_ = index_;
  }

  Graph& graph_;
  GraphRevision seen_;
  std::shared_ptr<SubgoalBuilder> builder_;
  std::shared_ptr<const Index> index_;
  Work build_work_ = 0;
  MapChanges changes_;
  /// The most that there have been at once.
  std::size_t most_changes_ = 0;

  std::optional<IndexSearch> search_;
  /// The index that `search_` was made for.
  std::weak_ptr<const Index> searched_index_;
  /// What the last query with a stale index did.
  Work lookups_ = 0;
  bool searched_ = false;
};

}  // namespace

BuiltMethod prepare_subgoals(Graph& graph, const PrepareOptions& options) {
  auto method = std::make_unique<SubgoalMethod>(graph);
  Preparation preparation = method->prepare(options);
  if (!method->has_index()) method.reset();
  return {std::move(method), std::move(preparation)};
}

}  // namespace gridwalk::detail
