#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/graph/engine.hpp"
#include "search/regions/connectivity.hpp"
#include "search/weighted/general_search.hpp"

namespace gridwalk::detail {

/// Sends each query to the first engine that serves it, unless its ends are known to be walled apart. Ends
/// must be open cells. What costs more than the rules' limit is no route.
class Dispatcher {
 public:
  /// Borrows `graph`.
  explicit Dispatcher(Graph& graph);

  // These go to every engine.
  void hear_edits(bool replaced);
  void warm_up();
  void follow(Dispatcher& original, bool for_batch);
  void end_batch();
  [[nodiscard]] Preparation prepare(const PrepareOptions& options);
  [[nodiscard]] bool prepared() const;

  [[nodiscard]] std::optional<Route> find(Cell from, Cell to);
  [[nodiscard]] std::optional<double> cost(Cell from, Cell to);
  [[nodiscard]] std::optional<Route> find(std::span<const Cell> from, std::span<const Cell> to);

  /// Sets `reached` to the cells that cost at most `budget` to reach, in no order.
  void spread(std::span<const Cell> from, double budget, std::vector<CellCost>& reached);

  [[nodiscard]] Connectivity& connectivity() { return connectivity_; }

 private:
  struct Pair {
    double least = 0;
    Cell from;
    Cell to;
  };

  template <class Answer>
  std::optional<Answer> ask(Engine& engine, RouteQuery query);
  template <class Answer>
  std::optional<Answer> ask_pair(Cell from, Cell to, double limit);
  [[nodiscard]] std::optional<Route> best_pair(std::span<const Cell> from, std::span<const Cell> to);

  Graph& graph_;
  double limit_;
  /// Fastest first. The last is `general_`, which serves every query.
  std::vector<std::unique_ptr<Engine>> engines_;
  GeneralSearch* general_ = nullptr;
  Connectivity connectivity_;
  std::vector<Pair> candidates_;
};

}  // namespace gridwalk::detail
