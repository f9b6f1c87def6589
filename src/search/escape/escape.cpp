// Chooses a method for the maze. Detour levels are quickest in open country, and a queue of rooms in
// corridors.

#include "gridwalk/escape.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>
#include <vector>

#include "core/bounds.hpp"
#include "core/route_builder.hpp"
#include "search/census.hpp"
#include "search/escape/detours.hpp"
#include "search/escape/exit_set.hpp"
#include "search/escape/lattice.hpp"
#include "search/escape/recursive.hpp"
#include "search/escape/room_search.hpp"
#include "search/exploration.hpp"
#include "search/solvers/solvers.hpp"

namespace gridwalk {
namespace {

namespace maze = detail::maze;

void check_ends(const Grid& floor, Cell start, std::span<const Cell> exits) {
  detail::check_open(start, floor, "the start");
  for (const Cell exit : exits) detail::check_open(exit, floor, "the exit");
}

/// Searches toward exits of one colour, by whichever method suits the grid.
class FastSearch {
 public:
  FastSearch(const Grid& floor, Cell start, detail::Exploration* log = nullptr)
      : floor_(floor), start_(start), log_(log), lattice_(maze::find_lattice(floor)) {
    // On a small grid, trying the detours is as quick as taking a sample.
    if (!lattice_ && cells() > 1 << 16 && cells() <= maze::most_rooms &&
        detail::Census(floor).is_all_corridors())
      lattice_ = maze::every_cell;
  }

  std::optional<Route> operator()(std::span<const Cell> exits) {
    if (!lattice_) {
      maze::Attempt attempt = maze::escape_by_detours(floor_, start_, exits, patience(), log_);
      if (!attempt.gave_up) return std::move(attempt.route);
      lattice_ = maze::every_cell;
    }
    return maze::escape_by_rooms(floor_, *lattice_, start_, exits);
  }

  [[nodiscard]] bool went_by_rooms() const { return lattice_.has_value(); }

 private:
  [[nodiscard]] std::int64_t cells() const { return std::int64_t{floor_.width()} * floor_.height(); }

  /// About what it costs to make a room of every cell. Endless if there would be too many rooms.
  [[nodiscard]] std::int64_t patience() const {
    return cells() <= maze::most_rooms ? cells() / 32 : std::numeric_limits<std::int64_t>::max();
  }

  const Grid& floor_;
  Cell start_;
  detail::Exploration* log_;
  std::optional<maze::Lattice> lattice_;
};

bool is_dark(Cell cell) { return ((cell.x ^ cell.y) & 1) != 0; }

/// Runs `search` on the exits of each colour of a chessboard in turn, which is what the fast searches need.
/// Routes to one colour are even in length and to the other odd, so the two never tie.
std::optional<Route> search_by_colour(Cell start, std::span<const Cell> exits, FastSearch& search) {
  if (exits.empty()) return std::nullopt;
  const Cell nearest = *std::min_element(exits.begin(), exits.end(), [&](Cell a, Cell b) {
    return detail::manhattan(a, start) < detail::manhattan(b, start);
  });
  if (nearest == start) return detail::RouteBuilder(start).finish();
  const auto like_nearest = [&](Cell exit) { return is_dark(exit) == is_dark(nearest); };
  if (std::all_of(exits.begin(), exits.end(), like_nearest)) return search(exits);

  std::vector<Cell> group;
  std::copy_if(exits.begin(), exits.end(), std::back_inserter(group), like_nearest);
  std::optional<Route> best = search(group);
  group.clear();
  std::copy_if(exits.begin(), exits.end(), std::back_inserter(group), [&](Cell exit) {
    return !like_nearest(exit) && (!best || detail::manhattan(exit, start) < best->steps());
  });
  std::optional<Route> other = group.empty() ? std::nullopt : search(group);
  return other && (!best || other->steps() < best->steps()) ? std::move(other) : std::move(best);
}

/// Whether it is quicker to take the exits as bits than to sort them.
bool has_many(std::span<const Cell> exits, const Grid& floor) {
  return std::ssize(exits) > 32 + std::int64_t{floor.width()} * floor.height() / 512;
}

/// With so many exits one is likely to be near, so those are tried first.
std::optional<Route> escape_to_many(const Grid& floor, Cell start, std::span<const Cell> exits) {
  constexpr std::int64_t near = 24;
  detail::check_open(start, floor, "the start");
  const maze::ExitSet all(floor, exits);
  FastSearch search(floor, start);
  std::optional<Route> route = search_by_colour(start, all.within(start, near), search);
  if (route && route->steps() <= near) return route;
  const std::vector<Cell> rest =
      all.within(start, route ? route->steps() : std::int64_t{floor.width()} + floor.height());
  if (has_many(rest, floor) && std::int64_t{floor.width()} * floor.height() <= maze::most_rooms) {
    return maze::escape_by_rooms(floor, maze::every_cell, start, rest);
  }
  return search_by_colour(start, rest, search);
}

}  // namespace

std::optional<Route> escape(const Grid& floor, Cell start, std::span<const Cell> exits, Solver solver) {
  if (solver == Solver::fast && has_many(exits, floor)) return escape_to_many(floor, start, exits);
  check_ends(floor, start, exits);
  if (detail::is_textbook(solver)) return detail::solve_by_textbook(floor, start, exits, solver).route;
  if (solver == Solver::recursive) return maze::escape_recursively(floor, start, exits);
  FastSearch search(floor, start);
  return search_by_colour(start, exits, search);
}

detail::Exploration detail::explore(const Grid& floor, Cell start, std::span<const Cell> exits,
                                    Solver solver) {
  check_ends(floor, start, exits);
  if (solver == Solver::recursive) return maze::measure_distances(floor, exits, start);
  Exploration log(floor);
  FastSearch search(floor, start, &log);
  const std::optional<Route> route = search_by_colour(start, exits, search);
  if (route && route->steps() == 0) log.record(start, 0);
  if (!search.went_by_rooms()) return log;
  // The search of rooms is a wave from the start, which stops at the exit that it takes.
  log = {};
  return maze::measure_distances(floor, {&start, 1}, route ? std::optional(route->back()) : std::nullopt);
}

}  // namespace gridwalk
