#include "search/jump/dead_ends.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/layers.hpp"

namespace gridwalk::detail {
namespace {

// The bits of a cell's way out. A cell is `climbed` only while a query is climbing.
constexpr std::uint8_t heading_bits = 3;
constexpr std::uint8_t filled = 4;
constexpr std::uint8_t climbed = 8;

std::uint32_t number_of(Cell cell, int width) {
  return static_cast<std::uint32_t>(cell.y) * static_cast<std::uint32_t>(width) +
         static_cast<std::uint32_t>(cell.x);
}

/// Calls `visit(first, open, tips)` for each word of the grid. A tip is an open cell with one open neighbour.
template <class Visit>
void for_each_word(const Grid& grid, Visit visit) {
  const std::size_t words = GridBits::stride(grid);
  for (int y = 0; y < grid.height(); ++y) {
    const std::uint64_t* row = GridBits::row(grid, y);
    for (std::size_t i = 0; i < words; ++i) {
      const std::uint64_t above = y > 0 ? GridBits::row(grid, y - 1)[i] : 0;
      const std::uint64_t below = y + 1 < grid.height() ? GridBits::row(grid, y + 1)[i] : 0;
      const std::uint64_t left = row[i] << 1 | (i > 0 ? row[i - 1] >> 63 : 0);
      const std::uint64_t right = row[i] >> 1 | (i + 1 < words ? row[i + 1] << 63 : 0);
      const std::uint64_t odd = above ^ below ^ left ^ right;
      visit(Cell{static_cast<int>(64 * i), y}, row[i], row[i] & odd & ~(above & below) & ~(left & right));
    }
  }
}

/// Fills a dead end from its tip as far as the first fork, and returns how many cells that was.
std::int64_t fill_from(Cell cell, Grid& loops, std::vector<std::uint8_t>& ways) {
  for (std::int64_t count = 0;; ++count) {
    unsigned exits = 0;
    for (Heading heading = 0; heading < 4; ++heading)
      exits |= unsigned{loops.is_open(ahead(cell, heading))} << heading;
    if (exits == 0 || (exits & (exits - 1)) != 0) return count;
    const auto heading = static_cast<Heading>(std::countr_zero(exits));
    ways[number_of(cell, loops.width())] = static_cast<std::uint8_t>(filled | heading);
    GridBits::fill(loops, cell, false);
    cell = ahead(cell, heading);
  }
}

}  // namespace

// No diagonal move touches a cell with one open neighbour, so filling is as sound for eight moves as for
// four.
std::optional<DeadEnds> DeadEnds::fill(const Grid& grid, Moves moves) {
  std::int64_t open_count = 0;
  std::int64_t tip_count = 0;
  for_each_word(grid, [&](Cell /*first*/, std::uint64_t open, std::uint64_t tips) {
    open_count += std::popcount(open);
    if (tips != 0) tip_count += std::popcount(tips);
  });
  // With few tips, any dead ends are long. Jumping is quicker along those than climbing a cell at a time.
  if (tip_count <= open_count / 64) return std::nullopt;

  Grid loops = grid;
  std::vector<std::uint8_t> ways(static_cast<std::size_t>(grid.width()) *
                                 static_cast<std::size_t>(grid.height()));
  std::int64_t filled_count = 0;
  for_each_word(grid, [&](Cell first, std::uint64_t /*open*/, std::uint64_t tips) {
    for (; tips != 0; tips &= tips - 1)
      filled_count += fill_from(ahead(first, east, std::countr_zero(tips)), loops, ways);
  });
  if (filled_count <= open_count / 2) return std::nullopt;
  return DeadEnds{loops, moves, std::move(ways)};
}

DeadEnds::DeadEnds(const Grid& loops, Moves moves, std::vector<std::uint8_t> ways)
    : width_(loops.width()), ways_(std::move(ways)), loops_(loops, moves) {}

/// Climbs from both ends in turn, until each is out of its dead end or one comes upon the other's track.
/// Each climb then ends with the cell where it stopped, or where the two first met.
void DeadEnds::climb(Cell from, Cell to) {
  const auto row = static_cast<std::uint32_t>(width_);
  const std::array<std::uint32_t, 4> strides{1, row, 0 - 1U, 0 - row};
  std::uint8_t* const ways = ways_.data();
  const auto step = [&](std::uint32_t& at, Climb& track) {
    const std::uint8_t way = ways[at];
    if ((way & ~heading_bits) != filled) return false;
    track.push_back(std::uint32_t{at});
    ways[at] = way | climbed;
    at += strides[way & heading_bits];
    return true;
  };
  const auto met = [&](std::uint32_t at) { return (ways[at] & climbed) != 0; };

  // The last climb is wiped only now, so that one cut short by an exception is wiped too.
  for (Climb* track : {&from_climb_, &to_climb_}) {
    for (const std::uint32_t at : *track) ways[at] &= ~climbed;
    track->clear();
  }
  std::uint32_t from_at = number_of(from, width_);
  std::uint32_t to_at = number_of(to, width_);
  while (step(from_at, from_climb_) && step(to_at, to_climb_)) continue;
  while (!met(to_at) && step(from_at, from_climb_)) continue;
  while (!met(from_at) && step(to_at, to_climb_)) continue;

  const auto back_up = [&](std::uint32_t& at, Climb& track, std::uint32_t meeting) {
    for (; at != meeting; track.pop_back()) ways[at = track.back()] &= ~climbed;
  };
  if (met(from_at)) back_up(to_at, to_climb_, from_at);
  if (met(to_at)) back_up(from_at, from_climb_, to_at);
  from_climb_.push_back(std::uint32_t{from_at});
  to_climb_.push_back(std::uint32_t{to_at});
}

/// Appends the first cell of a climb and each where it turns, but not its last.
void DeadEnds::append_turns(Cell first, const Climb& climb, std::vector<Cell>& turns) const {
  std::size_t count = turns.size();
  turns.resize(count + climb.size());
  Cell cell = first;
  Heading last = ~0U;
  // Writing every cell and keeping only some spares a branch that a maze makes unpredictable.
  for (const std::uint32_t at : std::span{climb}.first(climb.size() - 1)) {
    const Heading heading = ways_[at] & heading_bits;
    turns[count] = cell;
    count += std::size_t{heading != last};
    cell = ahead(cell, heading);
    last = heading;
  }
  turns.resize(count);
}

bool DeadEnds::trace(Cell from, Cell to, std::vector<Cell>& turns) {
  const auto end_of = [row = static_cast<std::uint32_t>(width_)](const Climb& climb) {
    return Cell{static_cast<int>(climb.back() % row), static_cast<int>(climb.back() / row)};
  };
  climb(from, to);
  append_turns(to, to_climb_, turns);
  if (!loops_.trace(end_of(from_climb_), end_of(to_climb_), turns)) return false;
  const auto count = std::ssize(turns);
  append_turns(from, from_climb_, turns);
  std::reverse(turns.begin() + count, turns.end());
  return true;
}

}  // namespace gridwalk::detail
