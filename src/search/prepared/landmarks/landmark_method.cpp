// Landmarks only guide the plain search, so its routes stay the same. An edit may make a move that falls by
// more than it weighs: a fault. A route leaves each cell once at most, so the bound is true again once the
// worst fault out of each cell is taken off it.

#include "search/prepared/landmarks/landmark_method.hpp"

#include <array>
#include <limits>
#include <numeric>
#include <utility>

#include "core/messages/message.hpp"
#include "search/prepared/landmarks/cell_landmarks.hpp"

namespace gridwalk::detail {
namespace {

/// With fewer, they are no use in most directions.
constexpr int fewest_landmarks = 2;
/// Past this many cells with faults, it is not worth counting them.
constexpr std::size_t most_faulty_cells = 1024;

Work landmark_work(const Graph& graph) {
  return static_cast<Work>(graph.width()) * graph.height() * CellLandmarks::work_per_cell;
}

class LandmarkMethod final : public PreparedMethod {
 public:
  explicit LandmarkMethod(Graph& graph) : graph_(graph), seen_(graph.revision()) {}

  void build(int count, Budget& budget) {
    landmarks_.reset();
    landmarks_ = std::make_shared<const CellLandmarks>(graph_, count, budget);
    faults_ = {};
  }

  [[nodiscard]] std::unique_ptr<PreparedMethod> blank(Graph& graph) const override {
    return std::make_unique<LandmarkMethod>(graph);
  }

  void follow(const PreparedMethod& method) override {
    const auto& original = static_cast<const LandmarkMethod&>(method);
    landmarks_ = original.landmarks_;
    faults_ = original.faults_;
    seen_ = graph_.revision();
  }

  void let_go() override { landmarks_.reset(); }

  [[nodiscard]] bool serves(const RouteQuery& query) const override {
    return landmarks_serve(graph_) && is_worth_an_index(query, graph_);
  }
  [[nodiscard]] std::size_t most_pairs() const override { return 2; }

  std::optional<Route> find(const RouteQuery& query, Engine& plain) override {
    return plain.find(guided(query));
  }
  std::optional<double> cost(const RouteQuery& query, Engine& plain) override {
    return plain.cost(guided(query));
  }

  Work hear_edits() override {
    std::vector<CellIndex>& cells = faults_.cells;
    const Terrain terrain = graph_.terrain();
    const auto suspect = [&](Cell cell) {
      if (graph_.floor().contains(cell)) cells.push_back(terrain.index_of(cell));
    };
    const bool followed = graph_.replay(std::exchange(seen_, graph_.revision()), [&](Cell edited) {
      if (cells.size() > 64 * most_faulty_cells) return;
      suspect(graph_.tiling().wrapped(edited));
      for (int way = 0; way < 8; ++way) suspect(graph_.tiling().step(edited, way));
      for (const Links::End& start : graph_.links().ends(edited, true)) suspect(start.cell);
    });
    const bool sweeping = !followed || cells.size() > 64 * most_faulty_cells;
    if (!sweeping && !faults_.countless) add_up_faults(terrain);
    if (sweeping || faults_.countless || cells.size() > most_faulty_cells) faults_ = {.countless = true};
    return sweeping ? std::numeric_limits<Work>::max() : 0;
  }

  /// Faults worth a few moves are put up with.
  [[nodiscard]] Work repair_work() const override {
    const auto blunt = [](std::int32_t sum) { return sum > 16 * CellLandmarks::typical; };
    const bool stale =
        faults_.countless || 2 * std::ranges::count_if(faults_.sums, blunt) >= landmarks_->count();
    return stale ? landmark_work(graph_) * (landmarks_->count() + 1) : 0;
  }

  bool repair() override {
    const PrepareOptions unheard;
    Budget budget(unheard, 0);
    build(landmarks_->count(), budget);
    return true;
  }

  [[nodiscard]] Work saving(const Route& route) const override {
    return plain_search_work(route, graph_) / 4;
  }

 private:
  struct Faults {
    /// Those with a faulty move out.
    std::vector<CellIndex> cells = {};
    /// For each landmark.
    std::array<std::int32_t, CellLandmarks::most> sums = {};
    bool countless = false;
  };

  void add_up_faults(const Terrain& terrain) {
    std::vector<CellIndex>& cells = faults_.cells;
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    faults_.sums = {};
    std::erase_if(cells, [&](CellIndex cell) {
      bool sound = true;
      for (int i = 0; i < landmarks_->count(); ++i) {
        const std::int32_t* levels = landmarks_->levels(i);
        std::int32_t worst = 0;
        terrain.for_each_move(cell, [&](const Move& move) {
          worst = std::max(worst, levels[cell] - levels[move.to] - landmarks_->weight_of(move.cost));
        });
        faults_.sums[i] = std::min(faults_.sums[i] + worst, CellLandmarks::no_level);
        sound = sound && worst == 0;
      }
      return sound;
    });
  }

  /// Adds the landmarks with the greatest fall from the start, if they clearly beat the walk over open
  /// ground.
  RouteQuery guided(RouteQuery query) {
    if (faults_.countless) return query;
    const Terrain terrain = graph_.terrain();
    const auto goal_level = [&](int i) {
      return landmarks_->levels(i)[terrain.index_of(query.to[0])] + faults_.sums[i];
    };
    std::array<std::pair<std::int32_t, int>, CellLandmarks::most> rises{};
    const int count = landmarks_->count();
    for (int i = 0; i < count; ++i)
      rises[i] = {goal_level(i) - landmarks_->levels(i)[terrain.index_of(query.from[0])], i};
    std::sort(rises.begin(), rises.begin() + count);
    if (-rises[0].first * landmarks_->unit() <= 1.2 * graph_.lower_bound(query.from[0], query.to[0]))
      return query;
    bound_.unit = landmarks_->unit();
    for (std::size_t i = 0; i < bound_.levels.size(); ++i) {
      const int landmark = rises[i % count].second;
      bound_.levels[i] = landmarks_->levels(landmark);
      bound_.goal[i] = goal_level(landmark);
    }
    query.bound = &bound_;
    return query;
  }

  Graph& graph_;
  GraphRevision seen_;
  std::shared_ptr<const CellLandmarks> landmarks_;
  Faults faults_;
  LandmarkBound bound_{};
};

}  // namespace

bool landmarks_serve(const Graph& graph) {
  return graph.uses_only(Uses::costs | Uses::thin_walls | Uses::hex | Uses::wrap | Uses::diagonal |
                         Uses::links | Uses::forbidden | Uses::mean_costs | Uses::fewest_turns);
}

BuiltMethod prepare_landmarks(Graph& graph, const PrepareOptions& options) {
  const auto cells = static_cast<std::uint64_t>(graph.width()) * graph.height();
  Budget budget(options, static_cast<std::int64_t>(cells));
  const double typical = graph.terrain().summary->typical();
  if (cells == 0) return {.preparation = unprepared("the map is empty")};
  if (typical < 1e-280 || typical > 1e280)
    return {.preparation = unprepared("the costs are too extreme for an index")};
  try {
    // The search for each landmark has a queue as long as its front.
    budget.take(sizeof(CellLandmarks) + 16'384 +
                256 * (static_cast<std::size_t>(graph.width()) + graph.height()));
    const std::uint64_t bytes = cells * sizeof(std::int32_t) + 64;
    const std::uint64_t by_memory = budget.memory_left() / bytes;
    const std::uint64_t by_work = std::max<Work>(budget.work_left() / landmark_work(graph), 1) - 1;
    const auto count = static_cast<int>(std::min<std::uint64_t>({by_memory, by_work, CellLandmarks::most}));
    if (count < fewest_landmarks)
      throw Halt(by_memory < fewest_landmarks ? Halt::Cause::memory : Halt::Cause::work);
    auto method = std::make_unique<LandmarkMethod>(graph);
    method->build(count, budget);
    budget.finish();
    return {std::move(method),
            {.method = concat("A* with ", count, " landmarks"),
             .memory = static_cast<std::size_t>(count * bytes)}};
  } catch (const Halt& halt) {
    return {.preparation = halt.outcome()};
  }
}

}  // namespace gridwalk::detail
