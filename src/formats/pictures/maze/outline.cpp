// The outer wall is looked for at the edge of the picture, then round all its long walls, and then within
// whatever plain border or backdrop surrounds them.

#include "formats/pictures/maze/outline.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "formats/pictures/mask.hpp"
#include "formats/pictures/maze/margin.hpp"

namespace gridwalk::detail {
namespace {

/// A side with more gaps than this has no wall: the picture was cropped through the maze.
constexpr std::size_t most_gaps_a_side = 4;
/// A desk, a page border and a box, say.
constexpr int most_borders = 3;

struct BoxSide {
  std::vector<Cell> gaps;
  int length = 0;
  int open = 0;
  int widest = 0;
};

/// The stretches of floor along each side of the box from `least` to `most`.
std::array<BoxSide, 4> sides_of(const Grid& floor, Cell least, Cell most, int skip = 0) {
  const auto scan = [&](Cell from, Cell step, int length) {
    const auto at = [&](int i) { return Cell{from.x + i * step.x, from.y + i * step.y}; };
    BoxSide side{{}, length};
    for (int i = 0; i < length; ++i) {
      const int first = i;
      while (i < length && floor.is_open(at(i))) ++i;
      if (i - first > skip) side.gaps.push_back(at((first + i - 1) / 2));
      side.open += i - first;
      side.widest = std::max(side.widest, i - first);
    }
    return side;
  };
  const int width = most.x - least.x + 1;
  const int height = most.y - least.y + 1;
  return {scan(least, {1, 0}, width), scan({least.x, most.y}, {1, 0}, width), scan(least, {0, 1}, height),
          scan({most.x, least.y}, {0, 1}, height)};
}

void add_gaps(Outline& outline, const BoxSide& side) {
  outline.gaps.insert(outline.gaps.end(), side.gaps.begin(), side.gaps.end());
  outline.widest_gap = std::max(outline.widest_gap, side.widest);
  outline.open_share += side.open / (4.0 * side.length);
}

Outline outline_at_edge(const Grid& floor, int skip) {
  const auto sides = sides_of(floor, {0, 0}, {floor.width() - 1, floor.height() - 1}, skip);
  const auto cropped = [](const BoxSide& side) { return side.gaps.size() > most_gaps_a_side; };
  if (std::count_if(sides.begin(), sides.end(), cropped) > 1) return {};
  Outline outline{Outline::Kind::edge};
  for (const BoxSide& side : sides) {
    if (cropped(side)) continue;
    if (2 * side.open > side.length) return {};
    add_gaps(outline, side);
  }
  return outline;
}

/// Where the outer wall merges with the backdrop, a gap is a corridor that juts out beyond the rest.
Outline outline_in_backdrop(const Grid& floor, int corridor) {
  const std::vector<Patch> parts = patches_of(floor, Touch::sides);
  if (parts.empty()) return {};
  const Patch& main = *std::ranges::max_element(parts, {}, &Patch::area);
  Outline outline{Outline::Kind::edge};
  const Cell least = main.least;
  const Cell most = main.most;
  const auto sides = sides_of(floor, least, most);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (sides[i].gaps.empty() || sides[i].gaps.size() > 2 || 2 * sides[i].widest > 3 * corridor) continue;
    // Within a wall's thickness, the floor must open out all along that side.
    bool juts = false;
    for (int in = 1; in <= corridor + 1 && 4 * in < main.breadth() && !juts; ++in) {
      const Cell from{least.x + (i == 2 ? in : 0), least.y + (i == 0 ? in : 0)};
      const BoxSide inner =
          sides_of(floor, from, {most.x - (i == 3 ? in : 0), most.y - (i == 1 ? in : 0)})[i];
      if (inner.open > sides[i].open + 2) {
        juts = 2 * inner.open > inner.length;
        break;
      }
    }
    if (juts) add_gaps(outline, sides[i]);
  }
  return outline;
}

/// A plot draws a thin box tight round a maze of blocks, and so across its two gaps.
void add_gaps_under_box(Outline& outline, const Grid& floor, GapSizes sizes) {
  if (sizes.wall < 6) return;
  const Outline within = outline_in_backdrop(difference(floor, outline.margin), sizes.corridor);
  if (within.gaps.size() != 2) return;
  const Grid by_margin = dilated(outline.margin, sizes.wall / 3 + 1);
  if (!by_margin.is_open(within.gaps[0]) || !by_margin.is_open(within.gaps[1])) return;
  outline.gaps = within.gaps, outline.widest_gap = within.widest_gap;
}

/// Round those of `walls` that are at least a quarter as long as the longest. A strip beside them all may be
/// a wall, or a title or rule that would make a false corridor. It is left out if fewer gaps result.
Outline outline_of_longest(const std::vector<Patch>& walls, const Grid& floor, GapSizes sizes) {
  if (walls.empty()) return {};
  const int longest = std::ranges::max_element(walls, {}, &Patch::extent)->extent();
  const auto is_strip = [&](const Patch& patch) {
    return patch.breadth() <= std::max(3 * sizes.corridor / 2, longest / 8) &&
           patch.extent() > 2 * patch.breadth();
  };
  Grid mask(floor.width(), floor.height(), false);
  Cell least{floor.width(), floor.height()};
  Cell most{-1, -1};
  for (const Patch& patch : walls) {
    if (patch.extent() < longest / 4) continue;
    patch.fill(mask, true);
    if (is_strip(patch)) continue;
    least = {std::min(least.x, patch.least.x), std::min(least.y, patch.least.y)};
    most = {std::max(most.x, patch.most.x), std::max(most.y, patch.most.y)};
  }
  Outline with_all = outline_round(mask, floor, sizes);
  bool has_strips = false;
  for (const Patch& patch : walls) {
    const bool beside =
        patch.most.x < least.x || patch.least.x > most.x || patch.most.y < least.y || patch.least.y > most.y;
    const bool lettering =
        patch.most.x - patch.least.x + 1 == patch.extent() && 2 * std::ssize(patch.runs) > patch.extent();
    const bool suspect = lettering || with_all.kind == Outline::Kind::none || with_all.gaps.size() > 2;
    if (patch.extent() >= longest / 4 && beside && suspect) patch.fill(mask, false), has_strips = true;
  }
  if (!has_strips || most.x < 0) return with_all;
  Outline without = outline_round(mask, floor, sizes);
  const bool better = with_all.kind == Outline::Kind::none || without.open_share <= with_all.open_share;
  return without.kind == Outline::Kind::drawn && better ? without : with_all;
}

std::size_t count_runs(const std::vector<Patch>& patches) {
  std::size_t count = 0;
  for (const Patch& patch : patches) count += patch.runs.size();
  return count;
}

/// Takes away the outermost of `walls`: all that run along the picture's edge, or else a ring round the rest.
/// False if there is neither.
bool peel(std::vector<Patch>& walls, const Grid& floor) {
  const auto along_edge = [&](const Patch& patch) {
    std::int64_t length = 0;
    for (const PixelRun run : patch.runs) {
      length += run.y == 0 || run.y == floor.height() - 1
                    ? run.end - run.first
                    : (run.first == 0 ? 1 : 0) + (run.end == floor.width() ? 1 : 0);
    }
    return 2 * length >= std::min(floor.width(), floor.height());
  };
  if (std::erase_if(walls, along_edge) > 0) return true;
  if (walls.empty()) return false;
  const auto ring = std::ranges::max_element(walls, {}, &Patch::extent);
  const std::int64_t height = ring->most.y - ring->least.y + 1;
  const auto sticks_out = [&](const Patch& patch) {
    return 3 * patch.extent() > ring->extent() &&
           (patch.least.x < ring->least.x || patch.least.y < ring->least.y || patch.most.x > ring->most.x ||
            patch.most.y > ring->most.y);
  };
  // A title that touches a border makes it ragged, but leaves it hollow.
  const int depth = ring->breadth() / 6;
  const bool hollow = std::ranges::none_of(ring->runs, [&](PixelRun run) {
    return run.y > ring->least.y + depth && run.y < ring->most.y - depth && run.end > ring->least.x + depth &&
           run.first < ring->most.x - depth;
  });
  if ((std::ssize(ring->runs) > 3 * height && !hollow) || 2 * std::ssize(ring->runs) < 3 * height ||
      std::ranges::any_of(walls, sticks_out))
    return false;
  walls.erase(ring);
  return true;
}

/// Whether walls end at the picture's edge on more than one side.
bool is_cut_by_edge(const Grid& floor) {
  const auto sides = sides_of(floor, {0, 0}, {floor.width() - 1, floor.height() - 1});
  return std::ranges::count_if(sides, [](const BoxSide& side) {
           return side.gaps.size() > 1 && 2 * side.open > side.length;
         }) > 1;
}

Outline best_outline(const Grid& floor, GapSizes sizes) {
  const int corridor = sizes.corridor;
  const auto is_plain = [&](const Outline& outline) {
    return !outline.gaps.empty() && outline.gaps.size() <= 2 && outline.widest_gap <= 3 * corridor;
  };
  Outline outer = outline_at_edge(floor, sizes.skip);
  if (is_plain(outer)) return outer;
  std::vector<Patch> walls = patches_of(complement(floor), Touch::corners, 3);
  if (outer.kind == Outline::Kind::none) outer = outline_of_longest(walls, floor, sizes);
  if (is_cut_by_edge(floor)) outer.widest_margin = 0;
  if (is_plain(outer)) return outer;

  const std::size_t all_runs = count_runs(walls);
  for (int border = 0; border < most_borders && peel(walls, floor); ++border) {
    if (4 * count_runs(walls) < all_runs) break;
    Outline inner = outline_of_longest(walls, floor, sizes);
    if (inner.kind == Outline::Kind::none || inner.open_share > 0.2) continue;
    // Anything smaller is an island in the maze, or a picture beside it.
    const std::int64_t pixels = std::int64_t{floor.width()} * floor.height();
    const std::int64_t pitch = corridor + sizes.wall;
    if (pixels - area_of(inner.margin) < std::max(pixels / 20, 9 * pitch * pitch)) break;
    if (is_plain(inner)) return inner;
    inner.widest_margin = std::max(floor.width(), floor.height());
    if (outer.gaps.empty() && (inner.gaps.empty() || inner.open_share < 0.12)) outer = std::move(inner);
  }
  if (outer.kind == Outline::Kind::edge && outer.gaps.empty()) {
    if (Outline inner = outline_in_backdrop(floor, corridor); is_plain(inner)) return inner;
  }
  if (outer.kind == Outline::Kind::drawn && outer.gaps.empty()) add_gaps_under_box(outer, floor, sizes);
  return outer;
}

}  // namespace

Outline find_outline(const Grid& floor, GapSizes sizes) {
  Outline outline = best_outline(floor, sizes);
  std::sort(outline.gaps.begin(), outline.gaps.end(),
            [](Cell a, Cell b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); });
  outline.gaps.erase(std::unique(outline.gaps.begin(), outline.gaps.end()), outline.gaps.end());
  return outline;
}

}  // namespace gridwalk::detail
