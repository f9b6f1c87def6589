#include "gridwalk/route.hpp"

#include <utility>

#include "core/compass.hpp"
#include "core/route_builder.hpp"

namespace gridwalk {
namespace {

/// The storage of the roomiest route that this thread has dropped, up to 8 MiB.
struct Spare {
  static constexpr std::size_t most_turns = std::size_t{1} << 20;
  // A route may outlive its thread's spare: a static one does.
  static inline thread_local bool gone = false;

  std::vector<Cell> turns;
  ~Spare() { gone = true; }
};

thread_local Spare spare;

}  // namespace

Route::~Route() {
  const std::size_t room = turns_.capacity();
  if (room == 0 || room > Spare::most_turns || Spare::gone) return;
  if (room > spare.turns.capacity()) turns_.swap(spare.turns);
}

Route& Route::operator=(Route other) noexcept {
  turns_.swap(other.turns_);
  steps_ = other.steps_;
  cost_ = other.cost_;
  reached_ = other.reached_;
  leaps_ = other.leaps_;
  return *this;
}

Route::Iterator Route::begin() const noexcept {
  Iterator first;
  if (turns_.empty()) return first;
  first.turn_ = turns_.data();
  first.at_ = turns_.front();
  first.left_ = steps_ + 1;
  first.leaps_ = leaps_;
  return first;
}

namespace detail {

RouteBuilder::RouteBuilder(Cell start) {
  if (!Spare::gone) route_.turns_.swap(spare.turns);
  route_.turns_.clear();
  route_.turns_.push_back(start);
}

Route RouteBuilder::finish() { return finish(length_of(route_.steps_ - diagonals_, diagonals_)); }

Route RouteBuilder::finish(double cost) {
  route_.cost_ = cost;
  return std::move(route_);
}

Route RouteBuilder::finish_turns(std::int64_t straights, std::int64_t diagonals) {
  route_.steps_ = straights + diagonals;
  return finish(length_of(straights, diagonals));
}

double length_of(std::int64_t straights, std::int64_t diagonals) {
  return detail::octile_length(straights, diagonals);
}

}  // namespace detail
}  // namespace gridwalk
