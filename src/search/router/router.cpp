// Checks what the caller asks, keeps up with edits, and applies the rules that go round a search.

#include "gridwalk/router.hpp"

#include <cmath>
#include <utility>

#include "core/bounds.hpp"
#include "core/message.hpp"
#include "search/batch/router_facts.hpp"
#include "search/router/dispatcher.hpp"
#include "search/router/smoother.hpp"

namespace gridwalk {
namespace {

using detail::concat;

Rules checked(const Rules& rules, bool has_costs) {
  if (rules.moves != Moves::four && rules.moves != Moves::eight) throw Error("moves must be four or eight.");
  if (rules.cut_corners < CutCorners::none || rules.cut_corners > CutCorners::both) {
    throw Error("cut_corners must be none, one or both.");
  }
  if (!std::isfinite(rules.radius) || rules.radius < 0) {
    throw Error(concat("a radius must be a finite number of 0 or more, not ", rules.radius, '.'));
  }
  if (rules.smooth && (has_costs || rules.fewest_turns)) {
    throw Error(concat("smooth does not go with ", has_costs ? "costs" : "fewest_turns", ". Drop one."));
  }
  return rules;
}

}  // namespace

class Router::State {
 public:
  State(const Grid& grid, const Costs* costs, const Rules& rules)
      : floor_(grid, checked(rules, costs != nullptr)),
        costs_(costs),
        seen_(detail::GridBits::history(grid).revision()),
        dispatcher_(floor_, costs) {
    check_costs();
    if (rules.smooth) smoother_.emplace(floor_);
    if (rules.nearest) open_goals_.reserve(64);
  }

  State(const State& other) : State(other.floor_.map(), other.costs_, other.floor_.rules()) {
    if (seen_ == other.seen_) dispatcher_.pairs().share_index(other.dispatcher_.pairs());
  }
  State& operator=(const State&) = delete;
  ~State() = default;

  std::optional<Route> find(Cell from, Cell to) {
    if (!is_plain()) return find({&from, 1}, {&to, 1});
    begin(from, to);
    return dispatcher_.find(from, to);
  }

  std::optional<double> cost(Cell from, Cell to) {
    if (!is_plain()) {
      const std::optional<Route> route = find(from, to);
      return route ? std::optional{route->cost()} : std::nullopt;
    }
    begin(from, to);
    return dispatcher_.cost(from, to);
  }

  std::optional<Route> find(std::span<const Cell> from, std::span<const Cell> to) {
    begin(from);
    std::optional<Route> route = floor_.rules().nearest ? find_nearest(from, to) : find_exact(from, to);
    if (route && smoother_) return smoother_->smooth(std::move(*route));
    return route;
  }

  Field field(std::span<const Cell> from, double limit) {
    if (!(limit >= 0)) throw Error(concat("a limit must be 0 or more, not ", limit, '.'));
    begin(from);
    return dispatcher_.field(from, limit);
  }

  detail::PairSearch& pairs() {
    catch_up();
    return dispatcher_.pairs();
  }

  [[nodiscard]] detail::RouterFacts facts() const {
    return {.cells = std::int64_t{floor_.width()} * floor_.height(),
            .has_costs = costs_ != nullptr,
            .smooth = floor_.rules().smooth,
            .prepared = dispatcher_.pairs().prepared() &&
                        seen_ == detail::GridBits::history(floor_.map()).revision()};
  }

 private:
  [[nodiscard]] bool is_plain() const { return !floor_.rules().nearest && !floor_.rules().smooth; }

  void begin(Cell from, Cell to) {
    catch_up();
    floor_.check(from, "the start");
    floor_.check(to, "the goal");
  }

  void begin(std::span<const Cell> from) {
    catch_up();
    for (const Cell cell : from) floor_.check(cell, "the start");
  }

  void catch_up() {
    check_costs();
    const detail::Revision now = detail::GridBits::history(floor_.map()).revision();
    if (now == seen_) return;
    floor_.catch_up();
    dispatcher_.catch_up(now.lineage != seen_.lineage);
    seen_ = now;
  }

  void check_costs() const {
    if (costs_ == nullptr || (costs_->width() == floor_.width() && costs_->height() == floor_.height()))
      return;
    throw Error(concat("the costs are ", costs_->width(), 'x', costs_->height(), ", but the map is ",
                       floor_.width(), 'x', floor_.height(), ". Give one cost for each cell."));
  }

  std::optional<Route> find_exact(std::span<const Cell> from, std::span<const Cell> to) {
    for (const Cell cell : to) floor_.check(cell, "the goal");
    return dispatcher_.find(from, to);
  }

  std::optional<Route> find_nearest(std::span<const Cell> from, std::span<const Cell> to) {
    open_goals_.clear();
    for (const Cell cell : to) {
      detail::check_inside(cell, floor_.width(), floor_.height(), "the goal");
      if (floor_.is_open(cell)) open_goals_.push_back(cell);
    }
    std::optional<Route> route = dispatcher_.find(from, open_goals_);
    if (route || from.empty() || to.empty()) return route;
    route = dispatcher_.approach(from, to);
    detail::RouteBuilder::stop_short(*route);
    return route;
  }

  detail::Floor floor_;
  const Costs* costs_;
  detail::Revision seen_;
  detail::Dispatcher dispatcher_;
  std::optional<detail::Smoother> smoother_;
  std::vector<Cell> open_goals_;
};

Router::Router(const Grid& grid, const Rules& rules) : state_(std::make_unique<State>(grid, nullptr, rules)) {
  state_->pairs().warm_up();
}

Router::Router(const Grid& grid, const Costs& costs, const Rules& rules)
    : state_(std::make_unique<State>(grid, &costs, rules)) {}

Router::Router(const Router& other)
    : state_(other.state_ ? std::make_unique<State>(*other.state_) : nullptr) {}
Router::Router(Router&& other) noexcept = default;
Router::~Router() = default;

Router& Router::operator=(Router other) noexcept {
  state_ = std::move(other.state_);
  return *this;
}

std::optional<Route> Router::find(Cell from, Cell to) { return state_->find(from, to); }

std::optional<Route> Router::find(std::span<const Cell> from, std::span<const Cell> to) {
  return state_->find(from, to);
}

std::optional<double> Router::cost(Cell from, Cell to) { return state_->cost(from, to); }

Field Router::field(std::span<const Cell> from, double limit) { return state_->field(from, limit); }
Field Router::field(Cell from, double limit) { return state_->field({&from, 1}, limit); }

Preparation Router::prepare(const PrepareOptions& options) { return state_->pairs().prepare(options); }

detail::RouterFacts detail::RouterFacts::of(const Router& router) { return router.state_->facts(); }

}  // namespace gridwalk
