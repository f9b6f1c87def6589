#include "search/graph/move_table.hpp"

#include <algorithm>
#include <array>

#include "search/graph/move_set.hpp"

namespace gridwalk::detail {
namespace {

// Hexagons have no corners to cut. Which six of the eight ways are theirs is settled afterwards.
int way_count(const Rules& rules) { return rules.hex != Hex::none ? 8 : static_cast<int>(rules.moves); }
int walls_allowed(const Rules& rules) {
  return rules.hex != Hex::none ? 2 : static_cast<int>(rules.cut_corners);
}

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

void keep_hex_ways(const Tiling& tiling, std::uint8_t* ways) {
  for (int y = 0; y < tiling.height(); ++y, ways += tiling.width()) {
    const unsigned even = tiling.ways({0, y});
    const unsigned odd = tiling.ways({1, y});
    for (int x = 0; x < tiling.width(); ++x) ways[x] &= x % 2 == 0 ? even : odd;
  }
}

}  // namespace

void MoveTable::catch_up() {
  const Revision floor_now = floor_.history().revision();
  const Revision links_now = links_.history().revision();
  if (floor_seen_ == floor_now && links_seen_ == links_now) return;
  const auto refresh_around = [this](Cell edited) {
    if (ways_.empty()) return;
    const Cell cell = floor_.from_grid(edited);
    refresh(cell);
    for (int way = 0; way < 8; ++way) refresh(floor_.tiling().step(cell, way));
  };
  const bool same_size = floor_seen_.lineage == floor_now.lineage;
  if (same_size) make_room_for_links();
  if (!same_size || !floor_.history().replay(floor_seen_, refresh_around) ||
      !links_.history().replay(links_seen_, [this](Cell cell) { refresh(cell); })) {
    rebuild();
  }
  floor_seen_ = floor_now;
  links_seen_ = links_now;
}

void MoveTable::rebuild() {
  const int width = floor_.width();
  const int height = floor_.height();
  const Rules& rules = floor_.rules();
  ways_.resize(static_cast<std::size_t>(width) * height);
  ways_in_.clear();
  crossings_.clear();
  if (ways_.empty()) return;
  if (!rules.thin_walls) tabulate(floor_.grid(), rules, ways_.data());
  if (floor_.tiling().hex()) keep_hex_ways(floor_.tiling(), ways_.data());
  if (rules.wrap) over_edge_.resize(2 * (static_cast<std::size_t>(width) + height));
  make_room_for_links();

  for (int y = 0; y < height && (rules.thin_walls || rules.wrap); ++y) {
    const bool whole = rules.thin_walls || y == 0 || y == height - 1;
    for (int x = 0; x < width; x += whole ? 1 : std::max(width - 1, 1)) refresh({x, y});
  }
  for (const Cell cell : links_.cells()) refresh(cell);
}

void MoveTable::make_room_for_links() {
  if (links_.has_forbidden() && ways_in_.empty()) ways_in_ = ways_;
  if (links_.has_links() || floor_.rules().wrap) crossings_.resize(ways_.size() / 64 + 1);
}

void MoveTable::refresh(Cell cell) {
  if (!floor_.contains(cell)) return;
  const Cell at = floor_.on_grid(cell);
  const auto open = [&](int dx, int dy) { return floor_.is_open_on_grid({at.x + dx, at.y + dy}); };
  const Rules& rules = floor_.rules();
  const Tiling& tiling = floor_.tiling();
  const unsigned legal =
      tiling.ways(cell) & (rules.thin_walls ? ways_among_lines(rules, open) : ways_among_blocks(rules, open));

  unsigned out = legal;
  unsigned in = legal;
  unsigned over = 0;
  const bool wraps = rules.wrap && on_edge(cell);
  for (unsigned rest = wraps || links_.has_forbidden() ? legal : 0; rest != 0;) {
    const int way = take_way(rest);
    const Cell next = tiling.step(cell, way);
    if (next != moved(cell, way)) over |= 1U << way;
    if (next == cell || links_.is_forbidden(cell, next)) out &= ~(1U << way);
    if (next == cell || links_.is_forbidden(next, cell)) in &= ~(1U << way);
  }

  const std::size_t index = static_cast<std::size_t>(cell.y) * floor_.width() + cell.x;
  ways_[index] = static_cast<std::uint8_t>(out & ~over);
  if (!ways_in_.empty()) ways_in_[index] = static_cast<std::uint8_t>(in & ~over);
  if (wraps)
    over_edge_[edge_slot(cell)] = {static_cast<std::uint8_t>(out & over),
                                   static_cast<std::uint8_t>(in & over)};
  if (crossings_.empty()) return;
  const bool crossed = over != 0 || !links_.ends(cell, false).empty() || !links_.ends(cell, true).empty();
  std::uint64_t& word = crossings_[index / 64];
  word = (word & ~(std::uint64_t{1} << index % 64)) | std::uint64_t{crossed} << index % 64;
}

}  // namespace gridwalk::detail
