#include "search/prepared/index_engine.hpp"

#include <utility>

#include "search/prepared/index.hpp"

namespace gridwalk::detail {
namespace {

class UnitIndexEngine final : public Engine {
 public:
  explicit UnitIndexEngine(const Graph& graph) : graph_(graph) {}

  bool serves(const RouteQuery& query) override { return index_ && query.is_pair(); }
  [[nodiscard]] std::size_t most_pairs() const override { return 256; }

  std::optional<Route> find(const RouteQuery& query) override {
    return search_->find(query.from[0], query.to[0]);
  }
  std::optional<double> cost(const RouteQuery& query) override {
    return search_->cost(query.from[0], query.to[0]);
  }

  void hear_edits(bool /*replaced*/) override { use(nullptr); }

  std::optional<Preparation> prepare(const PrepareOptions& options) override {
    if (!graph_.uses_only(0)) return std::nullopt;
    use(nullptr);
    BuiltIndex built =
        build_index(graph_.floor().grid(), graph_.rules().moves, graph_.rules().cut_corners, options);
    use(std::move(built.index));
    return built.preparation;
  }
  [[nodiscard]] bool prepared() const override { return index_ != nullptr; }

  void follow(const Engine& original, bool /*for_batch*/) override {
    const auto& index = static_cast<const UnitIndexEngine&>(original).index_;
    if (index != index_) use(index);
  }

 private:
  void use(std::shared_ptr<const Index> index) {
    index_.reset();
    search_.reset();
    if (index) search_.emplace(index);
    index_ = std::move(index);
  }

  const Graph& graph_;
  std::shared_ptr<const Index> index_;
  std::optional<IndexSearch> search_;
};

}  // namespace

void add_index_engines(Graph& graph, std::vector<std::unique_ptr<Engine>>& engines) {
  engines.push_back(std::make_unique<UnitIndexEngine>(graph));
}

}  // namespace gridwalk::detail
