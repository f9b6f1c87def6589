// The outer wall is looked for at the edge of the picture, then round all its long walls, and then within
// whatever plain border or backdrop surrounds them.

#include "formats/pictures/maze/outline.hpp"

#include <algorithm>
#include <utility>

#include "core/compass.hpp"
#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {
namespace {

/// A side with more gaps than this has no wall: the picture was cropped through the maze.
constexpr std::size_t most_gaps_a_side = 4;
/// A desk, a page border and a box, say.
constexpr int most_borders = 3;
/// Fewer pixels than this are noise, which a photograph has too much of to list.
constexpr int least_wall_area = 3;

struct BoxSide {
  std::vector<Cell> gaps;
  int length = 0;
  int open = 0;
  int widest = 0;
};

/// The stretches of floor along one side of `box`: that towards `compass[way]`.
BoxSide side_of(const Grid& floor, const BoundingBox& box, int way, int skip = 0) {
  const Cell corner{way == 3 ? box.most.x : box.least.x, way == 1 ? box.most.y : box.least.y};
  const auto at = [&](int i) { return moved(corner, way < 2 ? 3 : 1, i); };
  BoxSide side{{}, way < 2 ? box.width() : box.height()};
  for (int i = 0; i < side.length; ++i) {
    const int first = i;
    while (i < side.length && floor.is_open(at(i))) ++i;
    if (i - first > skip) side.gaps.push_back(at((first + i - 1) / 2));
    side.open += i - first;
    side.widest = std::max(side.widest, i - first);
  }
  return side;
}

void add_gaps(Outline& outline, const BoxSide& side) {
  for (const Cell gap : side.gaps) outline.add_gap(gap, side.widest);
  outline.open_share += side.open / (4.0 * side.length);
}

/// Replaces the gaps of `outline`. Where a backdrop or a thin box covers a gap, it is a corridor that juts
/// out beyond the rest of `floor`.
void find_covered_gaps(Outline& outline, const Grid& floor, GapSizes sizes) {
  outline.gaps = {}, outline.widest_gap = 0;
  const std::vector<Blob> parts = blobs_of(floor, Touch::sides);
  if (parts.empty()) return;
  const Blob& main = *std::ranges::max_element(parts, {}, &Blob::area);
  for (int way = 0; way < 4; ++way) {
    const BoxSide side = side_of(floor, main, way);
    if (side.gaps.size() > 1 || side.widest > 2 * sizes.corridor) continue;
    // About a wall's thickness in, the floor must open out all along that side.
    BoxSide inner = side;
    int depth = 0;
    while (inner.open <= side.open + 2 && depth <= sizes.corridor && 4 * (depth + 1) < main.breadth())
      ++depth, inner = side_of(floor, {moved(main.least, way, -depth), moved(main.most, way, -depth)}, way);
    if (2 * inner.open > inner.length && 3 * depth >= sizes.wall) add_gaps(outline, side);
  }
}

/// Adds the outline round the walls in `ink` that are at least a quarter as long as the longest. A strip
/// beside them all may be a wall, or a title or a rule that would make a false corridor, so it adds one
/// without too.
void add_drawn(std::vector<Outline>& outlines, const Grid& ink, const Grid& floor, GapSizes sizes,
               bool inside_border) {
  const std::vector<Blob> walls = blobs_of(ink, Touch::corners, least_wall_area);
  if (walls.empty()) return;
  const int longest = std::ranges::max_element(walls, {}, &Blob::extent)->extent();
  BoundingBox bulk;
  for (const Blob& blob : walls) {
    const bool strip =
        blob.breadth() <= std::max(3 * sizes.corridor / 2, longest / 8) && blob.extent() > 2 * blob.breadth();
    if (blob.extent() >= longest / 4 && !strip) bulk.cover(blob.least), bulk.cover(blob.most);
  }
  Grid mask(floor.width(), floor.height(), false);
  BoundingBox box;
  const std::size_t first = outlines.size();
  for (const bool strips : {false, true}) {
    bool grew = false;
    for (const Blob& blob : walls) {
      const bool beside = bulk.most.x < 0 || space_between(blob, bulk) > 0;
      // A row crosses far more letters than it would walls.
      const double crossings =
          1.0 * std::ssize(blob.runs) * (sizes.corridor + sizes.wall) / blob.width() / blob.height();
      const bool lettering = beside && bulk.most.x >= 0 && blob.width() > blob.height() && crossings > 1.5;
      // A short piece of the outer wall may stand between a gap and a skip.
      const bool piece =
          !beside && 2 * blob.extent() >= sizes.corridor && blob.extent() <= 2 * sizes.corridor;
      if ((piece || blob.extent() >= longest / 4) && beside == strips && !lettering)
        blob.fill(mask, true), box.cover(blob.least), box.cover(blob.most), grew = true;
    }
    Outline outline = grew ? outline_round(mask, floor, sizes) : Outline();
    if (outline.kind != Outline::Kind::drawn) continue;
    outline.inside_border = inside_border, outline.box = box;
    if (outlines.size() > first) outlines.back().strip_left_out = true;
    outlines.push_back(std::move(outline));
  }
}

/// Takes the outermost walls from `ink`: all that run along the picture's edge, or else a ring round the
/// rest. False if there is neither.
bool peel(Grid& ink) {
  std::vector<Blob> walls = blobs_of(ink, Touch::corners, least_wall_area);
  const auto along_edge = [&](const Blob& blob) {
    std::int64_t length = 0;
    for (const auto [y, first, end] : blob.runs)
      length += y == 0 || y == ink.height() - 1 ? end - first : (first == 0) + (end == ink.width());
    return 2 * length >= std::min(ink.width(), ink.height());
  };
  if (walls.empty()) return false;
  const Blob& ring = *std::ranges::max_element(walls, {}, &Blob::extent);
  const auto is_inner = [&, depth = ring.breadth() / 6](PixelRun run) {
    return space_between({{run.first, run.y}, {run.end - 1, run.y}}, ring) < -depth;
  };
  const bool at_edge = std::ranges::any_of(walls, along_edge);
  for (const Blob& blob : walls) {
    if (at_edge ? along_edge(blob) : &blob == &ring) blob.fill(ink, false);
  }
  return at_edge || std::ranges::none_of(ring.runs, is_inner);
}

}  // namespace

Outline outline_at_edge(const Grid& floor, int skip) {
  Outline outline{.kind = Outline::Kind::edge, .box = {{0, 0}, {floor.width() - 1, floor.height() - 1}}};
  for (int way = 0, cropped = 0; way < 4; ++way) {
    const BoxSide side = side_of(floor, outline.box, way, skip);
    if (side.gaps.size() > most_gaps_a_side ? ++cropped > 1 : 2 * side.open > side.length) return {};
    if (side.gaps.size() <= most_gaps_a_side) add_gaps(outline, side);
  }
  return outline;
}

bool is_cut_by_edge(const Grid& floor) {
  int cut = 0;
  for (int way = 0; way < 4; ++way) {
    const BoxSide side = side_of(floor, {{0, 0}, {floor.width() - 1, floor.height() - 1}}, way);
    cut += side.gaps.size() > 1 && 2 * side.open > side.length ? 1 : 0;
  }
  return cut > 1;
}

std::vector<Outline> list_outlines(const Grid& floor, const Grid& drawn, GapSizes sizes) {
  std::vector<Outline> outlines{outline_at_edge(floor, sizes.skip)};
  // Whatever lies within a wall that has a way in and a way out is a part of the maze.
  const auto is_whole = [&](const Outline& outline) { return outline.has_two_doors(sizes.corridor); };
  if (is_whole(outlines[0])) return outlines;
  // A closed skip may tie the maze to its border, so borders are looked for without them.
  Grid ink = complement(drawn);
  const Grid unbarred = complement(difference(drawn, floor));
  if (outlines[0].kind == Outline::Kind::none) add_drawn(outlines, complement(floor), floor, sizes, false);
  for (int i = 0; i < most_borders && std::ranges::none_of(outlines, is_whole) && peel(ink); ++i)
    add_drawn(outlines, complement(difference(unbarred, ink)), floor, sizes, true);
  for (Outline outline : std::vector(outlines)) {
    const bool blocks = outline.kind == Outline::Kind::drawn && sizes.corridor < 2 * sizes.wall;
    if (outline.gaps.size() >= 2 || (outline.kind != Outline::Kind::edge && !blocks)) continue;
    find_covered_gaps(outline, blocks ? difference(floor, outline.margin) : floor, sizes);
    if (is_whole(outline)) outlines.push_back(std::move(outline));
  }
  return outlines;
}

}  // namespace gridwalk::detail
