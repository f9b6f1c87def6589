#include "formats/pictures/maze/reading.hpp"

#include <algorithm>
#include <utility>

#include "core/layers.hpp"
#include "core/messages/message.hpp"
#include "formats/pictures/maze/skips.hpp"
#include "formats/pictures/maze/under_marks.hpp"
#include "formats/pictures/maze/walk.hpp"

namespace gridwalk::detail {
namespace {

/// Half the width of the widest skip: a third of a corridor, and a few strokes of the pen. Where corridors
/// vary or walls are thick, a narrow place may well be meant, and only a crack is closed.
int skip_radius(const PictureReading& reading) {
  const int corridor = reading.corridor.usual;
  const int wall = reading.wall.usual;
  if (corridor < 6 || reading.wall.steadiness < 0.7) return 0;
  const bool steady = reading.corridor.steadiness >= 0.5;
  if (corridor < 2 * wall) return steady ? std::max(1, corridor / 10) : 0;
  if (!steady) return std::min((corridor + 5) / 10, wall / 2 + 1);
  return std::min((corridor + 3) / 6, std::max(4, 2 * wall));
}

std::vector<Cell> given_ends(const Request& request) {
  std::vector<Cell> cells = request.to;
  if (request.from) cells.push_back(*request.from);
  return cells;
}

/// Opens again the skips that are the only way to a part of the floor.
void open_doors(PictureReading& reading, std::vector<Patch> skips) {
  const bool has_margin = reading.outline.kind == Outline::Kind::drawn;
  if (skips.empty()) return;
  const std::vector<NarrowDoor> doors =
      take_doors(skips, has_margin ? difference(reading.floor, reading.outline.margin) : reading.floor);
  const std::int64_t corridor = reading.corridor.usual;
  std::vector<std::int64_t> widths;
  for (const NarrowDoor& door : doors) {
    door.bar.fill(reading.floor, true);
    if (2 * door.beyond < corridor * corridor) continue;
    if (door.bar.area > 2) widths.push_back(door.bar.area);
    if (door.bar.area <= std::max<std::int64_t>(2, (corridor + 4) / 5) && reading.corridor.steadiness >= 0.7)
      reading.doubtful_doors.push_back(middle_of(door.bar.cells()));
  }
  // If so many are needed, the doors of this maze are narrow, and a skip is under half as wide as they are.
  if (widths.size() >= 3 && 2 * widths.size() >= skips.size()) {
    const std::int64_t usual = widths[widths.size() / 2];
    const auto is_door = [&](const Patch& skip) { return 2 * skip.area > usual; };
    for (const Patch& skip : skips) skip.fill(reading.floor, is_door(skip));
    std::erase_if(skips, is_door);
    reading.doubtful_doors.clear();
  }
  reading.skips = std::ssize(skips);
}

PictureReading with_skips_closed(PictureReading reading, int radius, const Request& request) {
  const int corridor = reading.corridor.usual;
  std::vector<Patch> skips;
  if (radius > 0) skips = find_skips(reading.floor, radius, reading.wall.usual, corridor);
  for (const Cell end : given_ends(request)) {
    std::erase_if(skips, [&](const Patch& skip) {
      return distance_between(end, middle_of(skip.cells())) <= radius + 1;
    });
  }
  for (const Patch& skip : skips) skip.fill(reading.floor, false);
  reading.outline =
      find_outline(reading.floor, {corridor, reading.wall.usual, std::min(2 * radius, corridor / 3)});
  if (is_frameless(reading.outline, reading.marks, corridor, given_ends(request))) reading.outline = {};
  open_doors(reading, std::move(skips));
  trim_marks(reading.marks, reading.floor);
  reading.shown = find_ends(reading.outline, reading.marks, corridor);
  reading.choices = complete_ends(request.from, request.to, reading.shown, reading.outline);
  return reading;
}

/// Whether there are ends, and a gap for each that was given outside the wall.
bool has_ways_in(const PictureReading& reading, const Request& request) {
  const auto outside = [&](Cell end) { return reading.outline.margin.is_open(end); };
  const std::int64_t needed = std::ranges::count_if(given_ends(request), outside);
  return !reading.choices.empty() && std::ssize(reading.outline.gaps) >= std::min<std::int64_t>(needed, 2);
}

}  // namespace

std::string FloorRule::describe() const {
  return concat("pixels ", dark ? "darker than " : "at least as light as ", threshold, " of 255",
                evened ? ", once the lighting is evened out" : "",
                erased == Erased::coloured_lines ? ", and long coloured lines"
                : erased == Erased::grid_lines   ? ", and the thin lines of a grid"
                                                 : "");
}

// With no gap to enter by, the wall is only an obstacle to an end outside it, and the margin stays.
Grid PictureReading::usable_floor(const MazeEnds& ends) const {
  if (outline.kind != Outline::Kind::drawn) return floor;
  Grid usable = difference(floor, outline.margin);
  std::vector<Cell> outside = ends.exits;
  outside.push_back(ends.start);
  std::erase_if(outside, [&](Cell end) { return !floor.is_open(end) || usable.is_open(end); });
  if (!outside.empty() && outline.gaps.empty()) return floor;
  for (const Cell end : outside) {
    GridBits::fill(usable, end, true);
    for (const Cell cell : shortest_walk(floor, end, outline.gaps)) GridBits::fill(usable, cell, true);
  }
  return usable;
}

PictureReading make_reading(const FloorRule& rule, Grid floor, std::vector<ColourMark> marks,
                            const Request& request) {
  PictureReading plain{.rule = rule, .floor = std::move(floor), .marks = std::move(marks)};

  plain.corridor = width_of(plain.floor);
  plain.wall = width_of(complement(plain.floor));
  uncover_marks(plain.floor, plain.marks, plain.wall.usual, plain.corridor.usual);

  const int radius = skip_radius(plain);
  if (radius == 0) return with_skips_closed(std::move(plain), 0, request);
  PictureReading mended = with_skips_closed(plain, radius, request);
  // Without a drawn frame to vouch for it, only a very even maze is mended.
  if (mended.skips > 0 && mended.outline.kind != Outline::Kind::drawn &&
      (plain.corridor.steadiness < 0.7 || plain.wall.steadiness < 0.85))
    return with_skips_closed(std::move(plain), 0, request);
  if (has_ways_in(mended, request)) return mended;
  // The ways in may be narrow. Under a fifth of a corridor, they count only if the caller points to them.
  const int least = given_ends(request).empty() ? std::max(1, (plain.corridor.usual + 5) / 10) : 0;
  if (least >= radius) return mended;
  PictureReading bare = with_skips_closed(std::move(plain), least, request);
  return has_ways_in(bare, request) ? bare : mended;
}

}  // namespace gridwalk::detail
