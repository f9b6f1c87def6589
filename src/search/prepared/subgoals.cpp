#include "search/prepared/subgoals.hpp"

#include <limits>

#include "search/prepared/geometry.hpp"

namespace gridwalk::detail {
namespace {

int open_sides_for(Moves moves, CutCorners cut_corners) {
  if (moves == Moves::four || cut_corners == CutCorners::none) return 2;
  return cut_corners == CutCorners::one ? 1 : 0;
}

}  // namespace

Subgoals::Subgoals(const Grid& grid, Moves moves, CutCorners cut_corners, Budget& budget)
    : width_(grid.width()),
      height_(grid.height()),
      stride_(std::int64_t{width_} + 2),
      moves_(moves),
      open_sides_(open_sides_for(moves, cut_corners)) {
  const std::int64_t column = std::int64_t{height_} + 2;
  const std::int64_t size = stride_ * column;
  open_ = BitString(size, budget);
  subgoals_ = BitString(size, budget);
  before_ = budget.make<std::uint32_t>(static_cast<std::size_t>(size / 32 + 1));
  lanes_ = {Lanes{{1, 0}, stride_ + 1, 1, stride_, BitString(size, budget)},
            Lanes{{-1, 0}, size - stride_ - 2, -1, -stride_, BitString(size, budget)},
            Lanes{{0, 1}, column + 1, column, 1, BitString(size, budget)},
            Lanes{{0, -1}, size - column - 2, -column, -1, BitString(size, budget)}};

  // Whether a cell is a subgoal depends on the row below, so marking runs a row behind.
  for (int y = 0; y <= height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      if (grid.is_open({x, y})) open_.set(place_of({x, y}));
    }
    if (y > 0) mark_row(y - 1);
    budget.require_work(10 * static_cast<std::size_t>(width_));
  }
}

void Subgoals::mark_row(int y) {
  for (int x = 0; x < width_; ++x) {
    const std::int64_t place = place_of({x, y});
    if (!open_.test(place)) continue;
    if (is_at_corner(place)) {
      if (subgoals_.count_in_group(place) == 0) before_[static_cast<std::size_t>(place >> 5)] = count_;
      subgoals_.set(place);
      ++count_;
    } else {
      for (Lanes& lanes : lanes_) lanes.plain.set(lanes.place_of({x, y}));
    }
  }
}

bool Subgoals::can_go_diagonally(std::int64_t place, std::int64_t across, std::int64_t down) const {
  return int{open_.test(place + across)} + int{open_.test(place + down)} >= open_sides_ &&
         open_.test(place + across + down);
}

// A walker that keeps clear of corners bends on the cell diagonal to one. A walker that cuts them bends on
// the cells from which it does.
bool Subgoals::is_at_corner(std::int64_t place) const {
  for (const std::int64_t down : {-stride_, stride_}) {
    for (const std::int64_t across : {-1, 1}) {
      const bool sides_open = open_.test(place + across) && open_.test(place + down);
      if (open_sides_ == 2 ? sides_open && !open_.test(place + across + down)
                           : !sides_open && can_go_diagonally(place, across, down)) {
        return true;
      }
    }
  }
  return false;
}

std::vector<Cell> Subgoals::list(Budget& budget) const {
  std::vector<Cell> cells;
  budget.reserve(cells, count_);
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      if (contains({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

std::size_t Subgoals::most_in_sight() const {
  // One for each line that a sweep scans, and the sweeps cover each row and column at most twice.
  return std::min<std::size_t>(count_, 4 * static_cast<std::size_t>(std::min(width_, height_)) + 8);
}

bool Subgoals::is_line_open(Cell from, Cell to) const {
  const Cell move = move_toward(from, to);
  const std::int64_t down = move.y * stride_;
  const bool diagonal = move.x != 0 && move.y != 0;
  for (std::int64_t place = place_of(from), end = place_of(to); place != end; place += move.x + down) {
    if (!(diagonal ? can_go_diagonally(place, move.x, down) : open_.test(place + move.x + down)))
      return false;
  }
  return true;
}

/// One look around. Each sweep follows a spine out from the centre (a diagonal, or with four moves a column)
/// and scans a straight line from each cell of it. A line sees no farther than any line before it, since the
/// ways to a cell in sight fill a parallelogram.
class Subgoals::Look {
 public:
  Look(const Subgoals& map, Cell from, std::vector<Cell>& seen) : map_(map), from_(from), seen_(seen) {}

  std::size_t run() {
    std::array<int, 4> reach{};
    for (std::size_t way = 0; way < 4; ++way) {
      const Lanes& lanes = map_.lanes_[way];
      reach[way] = lanes.plain.run(lanes.place_of(from_) + 1, std::numeric_limits<int>::max());
      note(after_moves(from_, lanes.heading, reach[way] + 1));
    }
    for (const std::size_t vertical : {2U, 3U}) {
      for (const std::size_t horizontal : {0U, 1U}) {
        const Lanes& rows = map_.lanes_[horizontal];
        const Lanes& columns = map_.lanes_[vertical];
        if (map_.moves_ == Moves::four) {
          sweep(columns.heading, reach[vertical], rows, reach[horizontal]);
        } else {
          const Cell spine{rows.heading.x, columns.heading.y};
          const int length = follow_diagonal(spine);
          sweep(spine, length, rows, reach[horizontal]);
          sweep(spine, length, columns, reach[vertical]);
        }
      }
    }
    return steps_;
  }

 private:
  void note(Cell stop) {
    if (map_.contains(stop)) seen_.push_back(stop);
  }

  /// The plain cells along a diagonal.
  int follow_diagonal(Cell move) {
    const std::int64_t down = move.y * map_.stride_;
    int length = 0;
    for (std::int64_t place = map_.place_of(from_); map_.can_go_diagonally(place, move.x, down); ++length) {
      place += move.x + down;
      if (map_.subgoals_.test(place)) {
        seen_.push_back(after_moves(from_, move, length + 1));
        break;
      }
    }
    return length;
  }

  void sweep(Cell spine, int length, const Lanes& lanes, int reach) {
    const std::int64_t stride = lanes.offset(spine);
    std::int64_t place = lanes.place_of(from_) + 1;
    steps_ += static_cast<std::size_t>(length + 1) * static_cast<std::size_t>(reach / 64 + 4);
    for (int line = 1; line <= length && reach > 0; ++line) {
      place += stride;
      const int plain = lanes.plain.run(place, reach);
      if (plain >= reach) continue;
      reach = plain;
      note(after_moves(after_moves(from_, spine, line), lanes.heading, plain + 1));
    }
  }

  const Subgoals& map_;
  Cell from_;
  std::vector<Cell>& seen_;
  std::size_t steps_ = 0;
};

std::size_t Subgoals::look_around(Cell from, std::vector<Cell>& seen) const {
  return Look(*this, from, seen).run();
}

}  // namespace gridwalk::detail
