// The engine behind `Router::prepare`. It chooses a method, and repairs its index after edits once queries
// have lost about as much work as the repair takes. So edits that nobody routes over cost nothing, and a map
// that changes faster than it is searched is never repaired.

#include "search/prepared/index_engine.hpp"

#include <algorithm>
#include <utility>

#include "search/prepared/answer_log.hpp"
#include "search/prepared/landmarks/landmark_method.hpp"
#include "search/prepared/overlay/overlay_method.hpp"
#include "search/prepared/subgoals/subgoal_method.hpp"

namespace gridwalk::detail {
namespace {

class IndexEngine final : public Engine {
 public:
  /// Borrows both. It is the first of `engines`.
  IndexEngine(Graph& graph, const std::vector<std::unique_ptr<Engine>>& engines)
      : graph_(graph), engines_(engines) {}

  bool serves(const RouteQuery& query) override { return log_ && query.is_pair() && method_->serves(query); }
  [[nodiscard]] std::size_t most_pairs() const override { return log_ ? method_->most_pairs() : 0; }
  [[nodiscard]] bool prepared() const override { return log_ && !stale_; }

  std::optional<Route> find(const RouteQuery& query) override {
    if (recalls_) {
      if (std::optional<Route> route = log_->recall(query.from[0], query.to[0])) return route;
    }
    if (stale_ && !in_batch_) repair_if_paid();
    if (!method_) return plain(query).find(query);
    std::optional<Route> route = method_->find(query, plain(query));
    if (route && stale_) {
      log_->record(*route, method_->saving(*route));
      recalls_ = true;
    } else if (route && most_savings_ > 0) {
      log_->put_by(method_->saving(*route), most_savings_);
    }
    return route;
  }

  std::optional<double> cost(const RouteQuery& query) override {
    // Work is counted by routes, so a query that may earn some has to find its route.
    return stale_ || most_savings_ > 0 ? Engine::cost(query) : method_->cost(query, plain(query));
  }

  void hear_edits(bool /*replaced*/) override {
    if (!log_ || in_batch_) return;
    if (size_ != Cell{graph_.width(), graph_.height()}) return use({});
    const Work setback = method_->hear_edits();
    // Savings are there to pay for an edit to a sound index.
    log_->hear_edit(stale_ && queried_since_edit() ? setback : 0);
    recalls_ = false;
    stale_ = method_->repair_work() > 0;
  }

  std::optional<Preparation> prepare(const PrepareOptions& options) override {
    use({});
    BuiltMethod built;
    if (graph_.uses_only(0)) {
      built = prepare_subgoals(graph_, options);
    } else if (overlay_fits(graph_, options)) {
      built = prepare_overlay(graph_, options);
    } else if (landmarks_serve(graph_)) {
      built = prepare_landmarks(graph_, options);
    } else {
      return std::nullopt;
    }
    use(std::move(built.method));
    most_logged_ = std::clamp<std::size_t>(options.memory / 8, 1 << 20, 1 << 28);
    return std::move(built.preparation);
  }

  void begin_batch() override {
    if (stale_) repair_if_paid();
  }

  void follow(const Engine& engine, bool for_batch) override {
    const auto& original = static_cast<const IndexEngine&>(engine);
    if (!original.log_) return use({});
    // A router's spare copies are dropped when it prepares, so this is of the same kind.
    if (!method_) method_ = original.method_->blank(graph_);
    method_->follow(*original.method_);
    log_ = for_batch ? original.log_ : std::make_shared<AnswerLog>(*original.log_);
    size_ = original.size_;
    most_savings_ = original.most_savings_;
    most_logged_ = original.most_logged_;
    stale_ = original.stale_;
    recalls_ = stale_ || !log_->empty();
    in_batch_ = for_batch;
  }

  void end_batch() override {
    if (method_) method_->let_go();
    log_.reset();
  }

 private:
  [[nodiscard]] bool queried_since_edit() const { return !log_->empty(); }

  void use(std::unique_ptr<PreparedMethod> method) {
    method_ = std::move(method);
    most_savings_ = method_ ? method_->most_savings() : 0;
    log_ = method_ ? std::make_shared<AnswerLog>(most_savings_) : nullptr;
    size_ = {graph_.width(), graph_.height()};
    stale_ = recalls_ = false;
  }

  void repair_if_paid() {
    recalls_ = !log_->empty();
    if (!log_->pay(method_->repair_work(), most_savings_, most_logged_)) return;
    // Should the repair throw, the router is left with no index.
    std::unique_ptr<PreparedMethod> method = std::move(method_);
    std::shared_ptr<AnswerLog> log = std::move(log_);
    stale_ = false;
    if (!method->repair()) return use({});
    method_ = std::move(method);
    log_ = std::move(log);
  }

  Engine& plain(const RouteQuery& query) const {
    return **std::find_if(engines_.begin() + 1, engines_.end(),
                          [&](const auto& next) { return next->serves(query); });
  }

  Graph& graph_;
  const std::vector<std::unique_ptr<Engine>>& engines_;
  std::unique_ptr<PreparedMethod> method_;
  /// Null unless there is an index.
  std::shared_ptr<AnswerLog> log_;
  Cell size_;
  Work most_savings_ = 0;
  std::size_t most_logged_ = 0;
  bool stale_ = false;
  /// Whether the log may have routes.
  bool recalls_ = false;
  /// A batch's routers leave repairs to the original.
  bool in_batch_ = false;
};

}  // namespace

void add_index_engines(Graph& graph, std::vector<std::unique_ptr<Engine>>& engines) {
  engines.push_back(std::make_unique<IndexEngine>(graph, engines));
}

}  // namespace gridwalk::detail
