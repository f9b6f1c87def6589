// Each floor is listed with its skips closed and as it was drawn, and each of those with every outer wall
// that it could have.

#include "formats/pictures/maze/walls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/compass.hpp"
#include "formats/pictures/maze/skips.hpp"

namespace gridwalk::detail {
namespace {

/// More loose specks than this are what is left of faint lines, and no dirt.
constexpr std::size_t most_specks = 4;

/// The thickness of the outer wall: the first stretch of wall in a row, from the picture's edge or the
/// margin. With light and dark swapped, any margin looks like a wall, but seldom one of the right thickness.
int outer_thickness(const Enclosure& walls) {
  std::vector<int> lengths{0};
  for (int y = 0; y < walls.open.height(); y += 1 + walls.open.height() / 64) {
    int x = 0;
    while (walls.outline.margin.is_open({x, y})) ++x;
    const int first = x;
    while (x < walls.open.width() && !walls.open.is_open({x, y})) ++x;
    if (x > first && x < walls.open.width()) lengths.push_back(x - first);
  }
  std::ranges::sort(lengths);
  return lengths[lengths.size() / 3];
}

/// A margin, and any border beyond it, are measured straight out from the middle of each side of the maze.
LogOdds score_of_margin(Enclosure& walls) {
  const Outline& outline = walls.outline;
  const int corridor = walls.floor->corridor.usual;
  const Grid ink = complement(walls.open);
  int widest = 0;
  walls.corridor_wide_margin = true;
  for (int way = 0; way < 4; ++way) {
    const Cell side = outline.box.side(way);
    int width = 0;
    while (walls.open.is_open(moved(side, way, width + 1))) ++width;
    widest = std::max(widest, width);
    const bool backdrop = ink.is_open(moved(side, way, width + 5 * walls.floor->wall.usual / 4 + 1));
    walls.corridor_wide_margin &= width == 0 || (10 * std::abs(width - corridor) <= corridor && !backdrop);
  }
  const auto length = [](const Grid& mask) { return static_cast<double>(runs_of(mask).size()); };
  return feature::wall_with_margin + feature::border_ignored * outline.inside_border +
         feature::ring_as_margin * (walls.corridor_wide_margin && outline.inside_border) +
         feature::strip_ignored * outline.strip_left_out +
         feature::narrow_margin * (!outline.inside_border && 5 * widest <= 6 * corridor) +
         feature::cut_by_edge *
             (!outline.gaps.empty() && !outline.inside_border && is_cut_by_edge(walls.open)) +
         feature::walls_left_outside *
             std::max(0.0, 0.55 - length(difference(ink, outline.margin)) / length(ink));
}

void measure_rooms(Enclosure& walls) {
  const Outline& outline = walls.outline;
  const int corridor = std::max(1, walls.floor->corridor.usual);
  const Grid inside = walls.inside();
  walls.rooms = std::make_shared<const BlobIndex>(inside, Touch::sides);
  walls.area = std::max(1.0, static_cast<double>(area_of(inside)));
  const double connected = walls.rooms->areas.empty() ? 0 : std::ranges::max(walls.rooms->areas) / walls.area;
  const double cells = walls.area / corridor / corridor;
  const double vacant = static_cast<double>(area_of(thick_parts(inside, 2 * corridor))) / walls.area;
  walls.score += feature::corridors_across * std::log2(std::clamp(std::sqrt(cells), 1.0, 3.0)) +
                 feature::connected * std::min(connected, 0.85) +
                 feature::vacant * std::max(0.0, vacant - 0.5) +
                 feature::skips_closed * std::min(3.0, static_cast<double>(walls.skips) / cells);
  if (outline.kind == Outline::Kind::none) return;
  const int excess = outer_thickness(walls) - walls.floor->wall.usual;
  const int slack = (walls.floor->wall.usual + 2) / (walls.floor->is_roomy() ? 1 : 4);
  walls.score += (walls.has_margin() ? score_of_margin(walls) : feature::wall_at_edge) +
                 feature::as_thick_as_inner_walls * (std::abs(excess) <= slack) +
                 feature::mostly_open * outline.open_share +
                 feature::many_gaps * std::clamp(static_cast<double>(outline.gaps.size()) - 2, 0.0, 2.0);
}

/// Adds `walls`, in which all of `skips` are closed, with those open again that must be doors.
void add_mended(std::vector<Enclosure>& all, Enclosure walls, std::vector<Blob> skips) {
  const Width corridor = walls.floor->corridor;
  const Doors doors = take_doors(skips, walls.inside(), corridor.usual);
  for (const Blob& door : doors.all) door.fill(walls.open, true);
  walls.skips = std::ssize(skips);
  if (!walls.floor->clear_cut) measure_rooms(walls);
  if (!doors.cracks.empty() && corridor.steadiness >= 0.7) walls.doubts.push_back({cells_of(doors.cracks)});
  all.push_back(std::move(walls));
}

void add_walls(std::vector<Enclosure>& all, const std::shared_ptr<const FloorPlan>& floor) {
  const int radius = skip_radius(*floor);
  const auto add = [&](const std::vector<Blob>& skips, int widest_skip, LogOdds score) {
    Grid closed = floor->pixels;
    for (const Blob& skip : skips) skip.fill(closed, false);
    for (const Outline& outline :
         list_outlines(closed, floor->pixels, {floor->corridor.usual, floor->wall.usual, widest_skip}))
      add_mended(all, {floor, closed, outline, floor->score + score}, skips);
  };
  std::vector<Blob> skips = radius > 0 ? find_skips(*floor, radius) : std::vector<Blob>();
  const int widest_skip = std::min(2 * radius, floor->corridor.usual / 3);
  add(skips, widest_skip, {});
  if (radius == 0 || (all.back().skips == 0 && all.back().outline.gaps.size() == 2)) return;
  // A speck, or what is left of a mark's outline or fringe, makes a neck beside it, which is no skip.
  const auto is_by_dirt = [&](const Blob& skip) {
    const auto is_near = [&](const BoundingBox& thing) { return space_between(skip, thing) <= 2; };
    return std::ranges::any_of(floor->marks, is_near) ||
           (floor->crumbs.size() <= most_specks && std::ranges::any_of(floor->crumbs, is_near));
  };
  if (std::erase_if(skips, is_by_dirt) > 0) add(skips, widest_skip, feature::skips_by_marks_open);
  add({}, 0, feature::skips_left_open);
}

}  // namespace

std::vector<Enclosure> list_walls(const Image& image, const ReadOptions& options) {
  std::vector<Enclosure> all;
  for (FloorPlan& floor : list_floors(image, options))
    add_walls(all, std::make_shared<const FloorPlan>(std::move(floor)));
  return all;
}

}  // namespace gridwalk::detail
