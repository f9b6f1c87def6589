// Hadlock's search, a tile at a time, from the exits toward the start.
//
// A cell's level is half of (its distance from the exits + its Manhattan distance to the start). A move
// toward the start keeps the level and a move away adds one, so a level is a plain flood that may run in any
// order: each tile floods as far as it can in a few shifts, and open country takes few levels.
//
// No distances are stored. The exits are of one colour, so the distances of neighbours differ by exactly one,
// which leaves two possible levels for a neighbour. The lowest bit of the level tells them apart.

#include "search/escape/detours.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "core/machine/compiler.hpp"
#include "core/machine/cpu.hpp"
#include "core/machine/huge_pages.hpp"
#include "core/route_builder.hpp"
#include "search/escape/heading.hpp"
#include "search/escape/tiles.hpp"

namespace gridwalk::detail::maze {
namespace {

/// A visit to a tile takes about as long as this many cells of a search that goes cell by cell.
constexpr int visit_cost = 8;

/// Cells of one tile that the search has come up to.
struct Arrival {
  Block cells;
  int column;
  int row;
};

/// A list that takes or drops an arrival without a branch, as a maze makes that choice unpredictable.
class Arrivals {
 public:
  void make_room(std::size_t more) {
    if (size_ + more > items_.size()) items_.resize(size_ + more + size_ / 4);
  }

  void add_if_any(Block cells, int column, int row) {
    items_[size_] = {cells, column, row};
    size_ += cells != 0 ? 1 : 0;
  }

  [[nodiscard]] std::span<const Arrival> items() const { return {items_.data(), size_}; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  void clear() { size_ = 0; }

 private:
  std::vector<Arrival> items_;
  std::size_t size_ = 0;
};

/// The cells of a tile that near the start, and stay in the tile, by a move to a lower or higher coordinate.
struct Slope {
  Block lower = 0;
  Block higher = 0;
  /// The edge from which such moves reach every other line, if there is one.
  Block summit = 0;
};

/// The slopes along one axis, when the start is on line -1 (anywhere before the tile) to 8 (anywhere after).
constexpr std::array<Slope, 10> slopes(Block first_line, int pitch) {
  std::array<Slope, 10> table{};
  for (int start = -1; start <= 8; ++start) {
    table[start + 1].summit = start <= 0 ? first_line << pitch * 7 : start >= 7 ? first_line : 0;
    for (int line = 0; line < 8; ++line) {
      if (line > start && line > 0) table[start + 1].lower |= first_line << pitch * line;
      if (line < start && line < 7) table[start + 1].higher |= first_line << pitch * line;
    }
  }
  return table;
}

constexpr auto slopes_across = slopes(west_edge, 1);
constexpr auto slopes_down = slopes(north_edge, 8);

/// A radix sort by Manhattan distance, which keeps the search linear however many exits there are.
std::vector<Cell> nearest_first(std::span<const Cell> exits, Cell start) {
  std::vector<Cell> sorted(exits.begin(), exits.end());
  std::vector<Cell> spare(exits.size());
  std::int64_t farthest = 0;
  for (const Cell exit : exits) farthest = std::max(farthest, manhattan(exit, start));
  for (int shift = 0; farthest >> shift != 0 && exits.size() > 1; shift += 8) {
    const auto digit = [&](Cell exit) { return manhattan(exit, start) >> shift & 0xFF; };
    std::array<std::size_t, 257> places{};
    for (const Cell exit : sorted) ++places[digit(exit) + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    for (const Cell exit : sorted) spare[places[digit(exit)]++] = exit;
    sorted.swap(spare);
  }
  return sorted;
}

class DetourSearch {
 public:
  DetourSearch(const Grid& floor, Cell start, std::int64_t patience, Exploration* log)
      : floor_(floor), start_(start), patience_(patience), log_(log), tiles_(floor) {}

  /// Floods level after level, to the end of the one that holds the start.
  Attempt search(std::span<const Cell> exits) {
    const std::vector<Cell> sorted = nearest_first(exits, start_);
    const auto level_of = [&](Cell exit) { return manhattan(exit, start_) / 2; };
    for (auto exit = sorted.begin(); exit != sorted.end() || !next_level_.empty(); ++level_) {
      if (next_level_.empty()) level_ = level_of(*exit);
      std::swap(next_round_, next_level_);
      for (; exit != sorted.end() && level_of(*exit) == level_; ++exit) {
        next_round_.make_room(1);
        next_round_.add_if_any(bit_of(*exit), exit->x / 8, exit->y / 8);
      }
      while (!next_round_.empty()) run_round();
      if ((tiles_.holding(start_).unseen & bit_of(start_)) == 0) {
        return {walk(2 * level_ + manhattan(exits.front(), start_) % 2)};
      }
      if (time_lost_ > patience_) return {.gave_up = true};
    }
    return {};
  }

 private:
  /// Walks from the start, which is `steps` from the nearest exit.
  [[nodiscard]] Route walk(std::int64_t steps) const {
    RouteBuilder route(start_);
    reserve_large(route.turns(), std::min<std::uint64_t>(most_turns_reserved, steps + 1));
    for (Cell at = start_; steps-- > 0; route.go(at)) {
      at = moved(at, is_at(steps, moved(at, north))   ? north
                     : is_at(steps, moved(at, south)) ? south
                     : is_at(steps, moved(at, west))  ? west
                                                      : east);
    }
    return route.finish();
  }

  /// Whether a cell that is either `distance` or `distance + 2` from the exits is the nearer.
  [[nodiscard]] bool is_at(std::int64_t distance, Cell cell) const {
    if (!floor_.is_open(cell)) return false;
    const Tile& tile = tiles_.holding(cell);
    const bool odd = ((distance + manhattan(cell, start_)) & 2) != 0;
    return ((odd ? tile.odd : ~(tile.odd | tile.unseen)) & bit_of(cell)) != 0;
  }

  void run_round() {
    std::swap(this_round_, next_round_);
    next_round_.clear();
    bool progress = false;
    for (const Arrival& arrival : this_round_.items()) progress |= run_along_row(arrival);
    if (progress) ++round_;
  }

  /// Floods the tile of `arrival`, if it has anything new. In open country it goes straight on along the row,
  /// where the next tile is already in the cache.
  bool run_along_row(Arrival arrival) {
    const Block if_odd = level_ % 2 != 0 ? ~Block{0} : 0;
    Tile* tile = tiles_.at(arrival.column, arrival.row);
    if ((arrival.cells & tile->unseen) == 0) return false;
    do {
      const Arrival reached{flood(arrival, tile->unseen), arrival.column, arrival.row};
      tile->unseen &= ~reached.cells;
      tile->odd |= reached.cells & if_odd;
      pass_on(reached, tile);
      if (log_ != nullptr) record(reached);
      time_lost_ += visit_cost - std::popcount(reached.cells);
      if (~reached.cells != 0 || log_ != nullptr || arrival.column == start_.x >> 3) break;
      const int step = arrival.column < start_.x >> 3 ? 1 : -1;
      arrival = {step > 0 ? west_edge : east_edge, arrival.column + step, arrival.row};
      tile += step;
      // A whole edge leads to every cell of a bare tile, and leaves nothing to pass on within the row.
      for (; ~tile->unseen == 0 && arrival.column != start_.x >> 3; arrival.column += step, tile += step) {
        next_round_.make_room(2);
        next_level_.make_room(2);
        tile->unseen = 0;
        tile->odd = if_odd;
        pass_up_and_down({~Block{0}, arrival.column, arrival.row}, tile);
        time_lost_ += visit_cost - 64;
      }
    } while ((arrival.cells & tile->unseen) != 0);
    return true;
  }

  /// The unseen cells of a tile that moves toward the start lead to from `arrival`.
  [[nodiscard]] Block flood(const Arrival& arrival, Block unseen) const {
    const Slope across = slopes_across[std::clamp(start_.x - 8 * arrival.column, -1, 8) + 1];
    const Slope down = slopes_down[std::clamp(start_.y - 8 * arrival.row, -1, 8) + 1];
    Block reached = arrival.cells & unseen;
    if (~unseen == 0 && (reached & across.summit & down.summit) != 0) return unseen;
    for (Block before = 0; reached != before;) {
      before = reached;
      reached |= ((reached & across.lower) >> 1 | (reached & across.higher) << 1) & unseen;
      reached |= ((reached & down.lower) >> 8 | (reached & down.higher) << 8) & unseen;
    }
    return reached;
  }

  /// Lists the unseen neighbours of `reached`: for this level if they are toward the start, else for the
  /// next.
  void pass_on(const Arrival& reached, const Tile* tile) {
    const auto [cells, column, row] = reached;
    next_round_.make_room(5);
    next_level_.make_room(5);
    const Block beside = (cells & ~west_edge) >> 1 | (cells & ~east_edge) << 1 | cells >> 8 | cells << 8;
    cross(false, {beside, column, row}, *tile);
    const int home = start_.x >> 3;
    prefetch(tile + (std::clamp(home, column - 6, column + 6) - column));
    pass_up_and_down(reached, tile);
    if (column > 0) cross(home < column, {(cells & west_edge) << 7, column - 1, row}, tile[-1]);
    if (column + 1 < tiles_.columns())
      cross(home > column, {(cells & east_edge) >> 7, column + 1, row}, tile[1]);
  }

  void pass_up_and_down(const Arrival& reached, const Tile* tile) {
    const auto [cells, column, row] = reached;
    const int home = start_.y >> 3;
    if (row > 0) cross(home < row, {cells << 56, column, row - 1}, tile[-tiles_.columns()]);
    if (row + 1 < tiles_.rows()) cross(home > row, {cells >> 56, column, row + 1}, tile[tiles_.columns()]);
  }

  void cross(bool toward, Arrival arrival, const Tile& neighbour) {
    (toward ? next_round_ : next_level_)
        .add_if_any(arrival.cells & neighbour.unseen, arrival.column, arrival.row);
  }

  void record(Arrival reached) {
    for (; reached.cells != 0; reached.cells &= reached.cells - 1) {
      const int bit = std::countr_zero(reached.cells);
      const Cell cell{8 * reached.column + bit % 8, 8 * reached.row + bit / 8};
      if ((*log_)(cell) < 0 || (*log_)(cell) > round_) log_->record(cell, round_);
    }
  }

  const Grid& floor_;
  Cell start_;
  std::int64_t patience_;
  Exploration* log_;
  Tiles tiles_;
  std::int64_t level_ = 0;
  std::int64_t round_ = 0;
  std::int64_t time_lost_ = 0;
  Arrivals this_round_;
  Arrivals next_round_;
  Arrivals next_level_;
};

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_FLATTEN GRIDWALK_AVX2 Attempt search_avx2(DetourSearch& search, std::span<const Cell> exits) {
  return search.search(exits);
}
#endif

}  // namespace

Attempt escape_by_detours(const Grid& floor, Cell start, std::span<const Cell> exits, std::int64_t patience,
                          Exploration* log) {
  DetourSearch search(floor, start, patience, log);
#ifdef GRIDWALK_HAS_AVX2
  if (kernels() == Kernels::avx2) return search_avx2(search, exits);
#endif
  return search.search(exits);
}

}  // namespace gridwalk::detail::maze
