#include "search/jump/unit_search.hpp"

#include "core/layers.hpp"
#include "core/route_builder.hpp"
#include "search/jump/dead_ends.hpp"
#include "search/jump/jump_search.hpp"

namespace gridwalk::detail {

class UnitSearch::State {
 public:
  State(const Grid& grid, Moves moves)
      : grid_(grid),
        moves_(moves),
        seen_(GridBits::history(grid).revision()),
        jumps_(grid, moves),
        dead_ends_(DeadEnds::fill(grid, moves)) {}

  std::optional<Route> find(Cell from, Cell to) {
    catch_up();
    turns_.clear();
    const bool found =
        dead_ends_ && !edited_ ? dead_ends_->trace(from, to, turns_) : jumps_.trace(from, to, turns_);
    if (!found) return std::nullopt;
    RouteBuilder route{from};
    for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) route.go(*turn);
    return route.finish();
  }

 private:
  void catch_up() {
    const History& history = GridBits::history(grid_);
    if (seen_ == history.revision()) return;
    edited_ = history.replay(seen_, [this](Cell cell) { jumps_.set_open(cell, grid_.is_open(cell)); });
    if (!edited_) {
      jumps_ = JumpSearch{grid_, moves_};
      dead_ends_ = DeadEnds::fill(grid_, moves_);
    }
    seen_ = history.revision();
  }

  const Grid& grid_;
  Moves moves_;
  Revision seen_;
  JumpSearch jumps_;
  std::optional<DeadEnds> dead_ends_;
  /// One opened cell can turn a dead end of any length into a loop, so an edit retires `dead_ends_`.
  bool edited_ = false;
  std::vector<Cell> turns_;
};

bool UnitSearch::supports(Moves moves, CutCorners corners) {
  return moves == Moves::four || corners == CutCorners::none;
}

UnitSearch::UnitSearch(const Grid& grid, Moves moves, CutCorners /*corners*/)
    : state_(std::make_unique<State>(grid, moves)) {}
UnitSearch::UnitSearch(UnitSearch&& other) noexcept = default;
UnitSearch& UnitSearch::operator=(UnitSearch&& other) noexcept = default;
UnitSearch::~UnitSearch() = default;

std::optional<Route> UnitSearch::find(Cell from, Cell to) { return state_->find(from, to); }

std::optional<double> UnitSearch::cost(Cell from, Cell to) {
  const std::optional<Route> route = find(from, to);
  return route ? std::optional{route->cost()} : std::nullopt;
}

}  // namespace gridwalk::detail
