#include "search/graph/move_table.hpp"

#include <array>

#include "search/graph/move_set.hpp"

namespace gridwalk::detail {
namespace {

int way_count(const Rules& rules) { return static_cast<int>(rules.moves); }
int walls_allowed(const Rules& rules) { return static_cast<int>(rules.cut_corners); }

/// The moves from a cell among solid walls, where `open(dx, dy)` tells of the cells around it.
template <class Open>
std::uint8_t ways_among_blocks(const Rules& rules, Open open) {
  unsigned ways = 0;
  for (int way = 0; open(0, 0) && way < way_count(rules); ++way) {
    const auto [dx, dy] = compass[way];
    const int brushed = int{!open(dx, 0)} + int{!open(0, dy)};
    if (open(dx, dy) && brushed <= walls_allowed(rules)) ways |= 1U << way;
  }
  return static_cast<std::uint8_t>(ways);
}

/// The same among thin walls, in grid cells. A diagonal passes a post, with a way round on each side. Where
/// both are barred the walls meet at the post and leave no gap, whatever the rule on corners.
template <class Open>
std::uint8_t ways_among_lines(const Rules& rules, Open open) {
  unsigned ways = 0;
  for (int way = 0; open(0, 0) && way < way_count(rules); ++way) {
    const auto [dx, dy] = compass[way];
    if (!open(2 * dx, 2 * dy)) continue;
    bool legal = open(dx, dy);
    if (dx != 0 && dy != 0) {
      const bool across = open(dx, 0) && open(2 * dx, 0) && open(2 * dx, dy);
      const bool down = open(0, dy) && open(0, 2 * dy) && open(dx, 2 * dy);
      legal = walls_allowed(rules) > 0 ? across || down : legal && across && down;
    }
    if (legal) ways |= 1U << way;
  }
  return static_cast<std::uint8_t>(ways);
}

/// Fills `ways` by sliding a window of 3×3 bits along each row, and looking it up.
void tabulate(const Grid& grid, const Rules& rules, std::uint8_t* ways) {
  std::array<std::uint8_t, 512> of_window{};
  for (unsigned window = 0; window < of_window.size(); ++window) {
    of_window[window] =
        ways_among_blocks(rules, [=](int dx, int dy) { return (window >> (4 + 3 * dx + dy) & 1) != 0; });
  }
  const int width = grid.width();
  for (int y = 0; y < grid.height() && width > 0; ++y, ways += width) {
    unsigned window = 0;
    for (int start = 0; start < width; start += 64) {
      std::uint64_t above = y > 0 ? GridBits::row(grid, y - 1)[start / 64] : 0;
      std::uint64_t here = GridBits::row(grid, y)[start / 64];
      std::uint64_t below = y + 1 < grid.height() ? GridBits::row(grid, y + 1)[start / 64] : 0;
      for (int x = start; x < std::min(start + 64, width); ++x, above >>= 1, here >>= 1, below >>= 1) {
        window = window >> 3 | ((above & 1) + 2 * (here & 1) + 4 * (below & 1)) << 6;
        if (x > 0) ways[x - 1] = of_window[window];
      }
    }
    ways[width - 1] = of_window[window >> 3];
  }
}

}  // namespace

void MoveTable::catch_up() {
  const auto refresh_around = [this](Cell edited) {
    const Cell cell = floor_.from_grid(edited);
    refresh(cell);
    for (int way = 0; way < 8; ++way) refresh(moved(cell, way));
  };
  if (!floor_.history().replay(seen_, refresh_around)) rebuild();
  seen_ = floor_.history().revision();
}

void MoveTable::rebuild() {
  ways_.resize(static_cast<std::size_t>(floor_.width()) * floor_.height());
  if (!floor_.rules().thin_walls) return tabulate(floor_.grid(), floor_.rules(), ways_.data());
  for (int y = 0; y < floor_.height(); ++y) {
    for (int x = 0; x < floor_.width(); ++x) refresh({x, y});
  }
}

void MoveTable::refresh(Cell cell) {
  if (!floor_.contains(cell)) return;
  const Cell at = floor_.on_grid(cell);
  const auto open = [&](int dx, int dy) { return floor_.grid().is_open({at.x + dx, at.y + dy}); };
  const Rules& rules = floor_.rules();
  ways_[static_cast<std::size_t>(cell.y) * floor_.width() + cell.x] =
      rules.thin_walls ? ways_among_lines(rules, open) : ways_among_blocks(rules, open);
}

}  // namespace gridwalk::detail
