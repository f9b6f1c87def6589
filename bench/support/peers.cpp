#include "support/peers.hpp"

#include <libtcod/path.h>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <numbers>
#include <vector>

namespace gridwalk::bench {
namespace {

bool can_step(const Grid& grid, Cell from, Cell to) {
  if (!grid.is_open(to)) return false;
  return from.x == to.x || from.y == to.y || (grid.is_open({from.x, to.y}) && grid.is_open({to.x, from.y}));
}

double step_length(Cell from, Cell to) { return from.x == to.x || from.y == to.y ? 1 : std::numbers::sqrt2; }

struct Edge {
  double length = 0;
};

using Vertex = unsigned;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, Vertex>;

/// Boost's way to end a search is to throw from its visitor.
struct Arrived {};

struct StopAtGoal : boost::default_astar_visitor {
  Vertex goal;

  void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
    if (vertex == goal) throw Arrived{};
  }
};

}  // namespace

struct BoostSearch::State {
  [[nodiscard]] Vertex& vertex(Cell cell) {
    return vertices[static_cast<std::size_t>(cell.y) * width + cell.x];
  }

  std::size_t width = 0;
  /// What the shorter side of the way to the goal adds to the longer, for each cell.
  double slant = 0;
  std::vector<Vertex> vertices;
  std::vector<Cell> cells;
  Graph graph;
  std::vector<Vertex> parents;
  std::vector<double> distances;
  std::vector<double> ranks;
  std::vector<boost::default_color_type> colours;
};

BoostSearch::BoostSearch(const Grid& grid, Moves moves) : state_(std::make_shared<State>()) {
  State& state = *state_;
  state.width = static_cast<std::size_t>(grid.width());
  state.slant = moves == Moves::eight ? std::numbers::sqrt2 - 1 : 1;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      state.vertices.push_back(static_cast<Vertex>(state.cells.size()));
      if (grid.is_open({x, y})) state.cells.push_back({x, y});
    }
  }
  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Edge> edges;
  for (const Cell from : state.cells) {
    for (int i = 0; i < 9; ++i) {
      const Cell to{from.x + i % 3 - 1, from.y + i / 3 - 1};
      if (to == from || (moves == Moves::four && i % 2 == 0) || !can_step(grid, from, to)) continue;
      ends.emplace_back(state.vertex(from), state.vertex(to));
      edges.push_back({step_length(from, to)});
    }
  }
  const auto count = static_cast<Vertex>(state.cells.size());
  state.graph = Graph{boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), count};
  state.parents.resize(count);
  state.distances.resize(count);
  state.ranks.resize(count);
  state.colours.resize(count);
}

std::optional<double> BoostSearch::find(Cell from, Cell to) {
  State& state = *state_;
  const Vertex start = state.vertex(from);
  const Vertex goal = state.vertex(to);
  const auto estimate = [&state, to](Vertex vertex) {
    const int across = std::abs(state.cells[vertex].x - to.x);
    const int down = std::abs(state.cells[vertex].y - to.y);
    return std::max(across, down) + state.slant * std::min(across, down);
  };
  // Without a margin, Boost reopens a cell whenever rounding makes an equal route look shorter.
  const auto shorter = [](double a, double b) { return a < b - 1e-9; };
  try {
    boost::astar_search(state.graph, start, estimate, StopAtGoal{{}, goal}, state.parents.data(),
                        state.ranks.data(), state.distances.data(), get(&Edge::length, state.graph),
                        get(boost::vertex_index, state.graph), state.colours.data(), shorter, std::plus<>{},
                        std::numeric_limits<double>::infinity(), 0.0);
  } catch (const Arrived&) {
    double length = 0;
    for (Vertex at = goal; at != start; at = state.parents[at]) {
      length += step_length(state.cells[at], state.cells[state.parents[at]]);
    }
    return length;
  }
  return std::nullopt;
}

float TcodSearch::price(int from_x, int from_y, int to_x, int to_y, void* layers) {
  const auto& [grid, costs] = *static_cast<const Layers*>(layers);
  if (!can_step(grid, {from_x, from_y}, {to_x, to_y})) return 0;
  return costs != nullptr ? static_cast<float>(costs->at({to_x, to_y})) : 1;
}

// libtcod takes a diagonal cost of 0 to mean four moves.
TcodSearch::TcodSearch(const Grid& grid, Moves moves, const Costs* costs)
    : layers_(new Layers{grid, costs}),
      path_(TCOD_path_new_using_function(grid.width(), grid.height(), price, layers_.get(),
                                         moves == Moves::eight ? std::numbers::sqrt2_v<float> : 0),
            TCOD_path_delete) {}

std::optional<double> TcodSearch::find(Cell from, Cell to) {
  if (!TCOD_path_compute(path_.get(), from.x, from.y, to.x, to.y)) return std::nullopt;
  double length = 0;
  for (Cell next; TCOD_path_walk(path_.get(), &next.x, &next.y, false);) {
    length += step_length(from, next) * (layers_->costs != nullptr ? layers_->costs->at(next) : 1);
    from = next;
  }
  return length;
}

}  // namespace gridwalk::bench
