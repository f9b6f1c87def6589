#include "search/jump/jump_engine.hpp"

#include "search/jump/unit_search.hpp"

namespace gridwalk::detail {
namespace {

class JumpEngine final : public Engine {
 public:
  explicit JumpEngine(const Graph& graph) : graph_(graph) {}

  bool serves(const RouteQuery& query) override { return query.is_pair() && fits(); }
  [[nodiscard]] std::size_t most_pairs() const override { return 16; }

  std::optional<Route> find(const RouteQuery& query) override {
    warm_up();
    return search_->find(query.from[0], query.to[0]);
  }

  void warm_up() override {
    if (!search_ && fits())
      search_.emplace(graph_.floor().grid(), graph_.rules().moves, graph_.rules().cut_corners);
  }

 private:
  [[nodiscard]] bool fits() const {
    return graph_.uses_only(0) && UnitSearch::supports(graph_.rules().moves, graph_.rules().cut_corners);
  }

  const Graph& graph_;
  std::optional<UnitSearch> search_;
};

}  // namespace

std::unique_ptr<Engine> make_jump_engine(Graph& graph) { return std::make_unique<JumpEngine>(graph); }

}  // namespace gridwalk::detail
