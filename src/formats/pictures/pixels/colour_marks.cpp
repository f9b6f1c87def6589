#include "formats/pictures/pixels/colour_marks.hpp"

#include <cstdlib>
#include <functional>
#include <span>
#include <utility>

#include "core/layers.hpp"
#include "formats/pictures/mask.hpp"
#include "formats/pictures/pixels/blends.hpp"
#include "formats/pictures/pixels/shades.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::size_t most_blots = 64;
constexpr std::size_t least_faint_area = 12;

Grid tinted_pixels(const Image& image, const Blends& blends) {
  Grid mask(image.width, image.height, false);
  const auto is_tinted = [&](Colour colour) { return blends.is_tinted(on_paper(colour)); };
  if (!image.palette.empty() && std::none_of(image.palette.begin(), image.palette.end(), is_tinted))
    return mask;
  // Even a photograph repeats its colours, so each slot remembers the verdict on the last to hash to it.
  std::vector<std::pair<Colour, bool>> verdicts(std::size_t{1} << 15);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Colour colour = image.at(x, y);
      auto& [seen, tinted] =
          verdicts[(colour.red & 31) << 10 | (colour.green & 31) << 5 | (colour.blue & 31)];
      if (seen != colour) seen = colour, tinted = is_tinted(colour);
      if (tinted) GridBits::fill(mask, {x, y}, true);
    }
  }
  return mask;
}

/// `cells`, which is not empty, with the box round them.
ColourMark mark_of(std::vector<Cell> cells) {
  ColourMark mark{{}, cells[0], cells[0]};
  for (const Cell cell : cells) {
    mark.least = {std::min(mark.least.x, cell.x), std::min(mark.least.y, cell.y)};
    mark.most = {std::max(mark.most.x, cell.x), std::max(mark.most.y, cell.y)};
  }
  mark.cells = std::move(cells);
  return mark;
}

class BlotFinder {
 public:
  BlotFinder(const Image& image, const Blends& blends) : image_(image), blends_(blends) {}

  /// Adds the marks in a tinted patch. Blots of strong colour may be strung on something pale, such as a blue
  /// ruling or the fringe of a coloured wall, and are then taken off it.
  void find_in(const Patch& patch, std::vector<ColourMark>& blots) const {
    std::vector<Cell> cells = patch.cells();
    const double least = blends_.strength(heart_of(cells)) / 3;
    const auto local = [&](Cell cell) { return Cell{cell.x - patch.least.x, cell.y - patch.least.y}; };
    std::vector<Cell> strong = cells;
    std::erase_if(
        strong, [&](Cell cell) { return blends_.strength(at(cell)) < least || !blends_.is_faint(at(cell)); });
    if (strong.size() < least_faint_area || 3 * strong.size() > cells.size())
      return find(std::move(cells), blots);

    Grid cores(patch.most.x - patch.least.x + 1, patch.most.y - patch.least.y + 1, false);
    for (const Cell cell : strong) GridBits::fill(cores, local(cell), true);
    Grid left(cores.width(), cores.height(), false);
    for (const Cell cell : cells) GridBits::fill(left, local(cell), true);
    const Grid solid = difference(dilated(thick_parts(cores, 1), 2), complement(left));
    for (const Patch& core : patches_of(solid, Touch::corners)) {
      if (2 * core.extent() > patch.extent()) continue;
      std::vector<Cell> blot = core.cells();
      for (Cell& cell : blot) cell = {cell.x + patch.least.x, cell.y + patch.least.y};
      find(std::move(blot), blots);
      core.fill(left, false);
    }
    std::erase_if(cells, [&](Cell cell) { return !left.is_open(local(cell)); });
    if (!cells.empty()) find(std::move(cells), blots);
  }

 private:
  /// Adds the marks in one blot: none, one, or one for each hue if they lie side by side.
  void find(std::vector<Cell> cells, std::vector<ColourMark>& blots, int most_hues = 3) const {
    const Colour heart = heart_of(cells);
    const bool vivid = blends_.is_vivid(heart);
    if (!vivid && (cells.size() < least_faint_area || !blends_.is_faint(heart))) return;
    std::vector<Cell> others = most_hues > 1 ? take_other_hue(cells, heart) : std::vector<Cell>{};
    std::erase_if(cells, [&](Cell cell) { return blends_.is_smeared_wall(at(cell), heart); });
    trim_halo(cells, heart);
    ColourMark mark = mark_of(std::move(cells));
    mark.green = heart.green > heart.red + 30 && heart.green > heart.blue + 15;
    mark.doubtful = !vivid;
    if (!vivid && mark.is_stroke()) return;
    mark.heart = heart;
    blots.push_back(std::move(mark));
    if (!others.empty()) find(std::move(others), blots, most_hues - 1);
  }

  /// Compression spreads a blot's colour far beyond its edge, which is where half of it is left.
  void trim_halo(std::vector<Cell>& cells, Colour heart) const {
    const double least = 0.45 * blends_.strength(heart);
    std::vector<Cell> core = cells;
    std::erase_if(core, [&](Cell cell) { return blends_.strength(at(cell)) < least; });
    const ColourMark blot = mark_of(std::move(core));
    if (blot.is_stroke() || blot.extent() < 3) return;
    const MarkCells near(blot, 1);
    std::erase_if(cells, [&](Cell cell) { return !near(cell); });
  }

  [[nodiscard]] Colour at(Cell cell) const { return on_paper(image_.at(cell.x, cell.y)); }

  [[nodiscard]] Colour heart_of(const std::vector<Cell>& cells) const {
    Colour heart;
    double most = -1;
    for (const Cell cell : cells) {
      if (const double strength = blends_.strength(at(cell)); strength > most)
        most = strength, heart = at(cell);
    }
    return heart;
  }

  /// Moves out the cells of a second hue, unless they are a fringe, or a ring or core of the same mark.
  std::vector<Cell> take_other_hue(std::vector<Cell>& cells, Colour heart) const {
    std::vector<Cell> own;
    std::vector<Cell> others;
    for (const Cell cell : cells) (blends_.likeness(at(cell), heart) > 0.6 ? own : others).push_back(cell);
    const double least = 0.4 * blends_.strength(heart);
    const auto strong = [&](Cell cell) {
      return blends_.strength(at(cell)) >= least || blends_.is_faint(at(cell));
    };
    const auto [few, many] =
        std::minmax({std::ranges::count_if(own, strong), std::ranges::count_if(others, strong)});
    if (few == 0 || (few < 16 && many > 4 * few) ||
        2 * few < std::min(std::ssize(own), std::ssize(others)) / 2)
      return {};
    const auto mean = [](const std::vector<Cell>& part, int Cell::* axis) {
      double sum = 0;
      for (const Cell cell : part) sum += cell.*axis;
      return sum / static_cast<double>(part.size());
    };
    const double across = mean(own, &Cell::x) - mean(others, &Cell::x);
    const double down = mean(own, &Cell::y) - mean(others, &Cell::y);
    if (across * across + down * down < 0.3 * static_cast<double>(few)) return {};
    cells = std::move(own);
    return others;
  }

  const Image& image_;
  const Blends& blends_;
};

int space_between(const ColourMark& a, const ColourMark& b) {
  return std::max({b.least.x - a.most.x, a.least.x - b.most.x, b.least.y - a.most.y, a.least.y - b.most.y});
}

void add_to(ColourMark& other, const ColourMark& mark) {
  other.cells.insert(other.cells.end(), mark.cells.begin(), mark.cells.end());
  other.least = {std::min(other.least.x, mark.least.x), std::min(other.least.y, mark.least.y)};
  other.most = {std::max(other.most.x, mark.most.x), std::max(other.most.y, mark.most.y)};
}

/// Joins `mark` to `other` if the space between is narrower than either. Single pixels, which are whole
/// cells, never join.
bool absorb(ColourMark& other, const ColourMark& mark) {
  if (2 * space_between(other, mark) > std::min(other.extent(), mark.extent())) return false;
  add_to(other, mark);
  return true;
}

bool is_tile(const ColourMark& mark) {
  const std::int64_t side = mark.extent();
  return side >= 6 && 100 * std::ssize(mark.cells) >= 85 * side * side;
}

/// On squared paper an old solution, or the ground that a search explored, is a trail of separate tiles.
/// Takes all the tiles of each such colour from `blots`, as one line.
std::vector<ColourMark> take_trails(std::vector<ColourMark>& blots) {
  std::vector<ColourMark> trails;
  std::vector<Colour> paints;
  for (const ColourMark& blot : blots) {
    const auto is_like = [&](Colour paint) { return is_same_paint(paint, blot.heart); };
    if (is_tile(blot) && paints.size() < most_blots && std::ranges::none_of(paints, is_like))
      paints.push_back(blot.heart);
  }
  for (const Colour paint : paints) {
    const auto is_painted = [&](const ColourMark& blot) {
      return is_same_paint(blot.heart, paint) && is_tile(blot);
    };
    std::vector<const ColourMark*> tiles;
    for (const ColourMark& blot : blots) {
      if (is_painted(blot)) tiles.push_back(&blot);
    }
    // The first few in reading order are enough to tell.
    const std::span first(tiles.data(), std::min(tiles.size(), most_blots));
    const auto has_neighbour = [&](const ColourMark* tile) {
      return std::ranges::any_of(first, [&](const ColourMark* other) {
        return other != tile && 4 * space_between(*tile, *other) <= tile->extent();
      });
    };
    if (std::ranges::count_if(first, has_neighbour) < 3) continue;
    ColourMark trail{{}, tiles[0]->least, tiles[0]->most};
    for (const ColourMark* tile : tiles) add_to(trail, *tile);
    // A goal may be two tiles square.
    if (2 * trail.extent() > 5 * tiles[0]->extent() || tiles.size() == 3) {
      trails.push_back(std::move(trail));
      std::erase_if(blots, is_painted);
    }
  }
  return trails;
}

void join_neighbours(std::vector<ColourMark>& blots, const Blends& blends, int longest_spot) {
  // A line takes in its broken pieces, but not a blot that happens to lie within its box.
  const auto keeps_apart = [&](const ColourMark& line, const ColourMark& mark) {
    const auto is_near = [&](Cell cell) {
      return distance_between(cell, mark.cells[0]) <= 2 * mark.extent();
    };
    return line.extent() > longest_spot && mark.extent() <= longest_spot && mark.extent() > 3 &&
           (!mark.is_stroke() || std::ranges::none_of(line.cells, is_near));
  };
  for (std::size_t i = 0; i < blots.size(); ++i) {
    for (std::size_t j = i + 1; j < blots.size(); ++j) {
      if (blends.likeness(blots[i].heart, blots[j].heart) <= 0.9) continue;
      if (!keeps_apart(blots[i], blots[j]) && !keeps_apart(blots[j], blots[i]) &&
          absorb(blots[i], blots[j])) {
        blots.erase(blots.begin() + static_cast<std::ptrdiff_t>(std::exchange(j, i)));
      }
    }
  }
}

}  // namespace

MarkCells::MarkCells(const ColourMark& mark, int reach)
    : least_{mark.least.x - reach, mark.least.y - reach},
      cells_(mark.most.x + reach - least_.x + 1, mark.most.y + reach - least_.y + 1, false) {
  for (const Cell cell : mark.cells) GridBits::fill(cells_, {cell.x - least_.x, cell.y - least_.y}, true);
  cells_ = dilated(cells_, reach);
}

ColourMarks find_colour_marks(const Image& image, const Grid& floor) {
  if (image.palette.size() == 1 || image.palette.size() == 2) return {};
  const Blends blends(image, floor);
  std::vector<ColourMark> blots;
  for (const Patch& patch : patches_of(tinted_pixels(image, blends), Touch::corners)) {
    BlotFinder(image, blends).find_in(patch, blots);
  }
  ColourMarks marks{.spots = {}, .lines = take_trails(blots)};
  // Many faint blots are stains, or noise.
  const auto is_faint = [](const ColourMark& blot) { return blot.doubtful; };
  if (std::ranges::count_if(blots, is_faint) > 2) std::erase_if(blots, is_faint);
  const int longest_spot = std::max(8, std::max(image.width, image.height) / 3);
  std::size_t largest = 0;
  for (const ColourMark& blot : blots) {
    if (blot.extent() <= longest_spot) largest = std::max(largest, blot.cells.size());
  }
  std::erase_if(blots, [&](const ColourMark& blot) { return blot.cells.size() * 50 < largest; });
  if (blots.size() > most_blots) return {};
  // No two share a cell, so there are no ties.
  std::ranges::sort(blots, {},
                    [](const ColourMark& blot) { return std::pair(blot.cells[0].y, blot.cells[0].x); });
  join_neighbours(blots, blends, longest_spot);

  // Compression leaves patches of the opposite hue round a mark.
  std::vector<bool> is_fringe;
  is_fringe.reserve(blots.size());
  for (const ColourMark& blot : blots) {
    is_fringe.push_back(std::ranges::any_of(blots, [&](const ColourMark& other) {
      return other.extent() <= longest_spot && other.cells.size() > 3 * blot.cells.size() &&
             space_between(other, blot) <= other.extent() / 2 &&
             blends.strength(blot.heart) < 0.6 * blends.strength(other.heart);
    }));
  }

  // Beside two strong marks, a faint blot may be the ghost of one.
  std::vector<double> strengths;
  strengths.reserve(blots.size());
  for (const ColourMark& blot : blots) strengths.push_back(blends.strength(blot.heart));
  std::sort(strengths.begin(), strengths.end(), std::greater());
  for (std::size_t i = 0; i < blots.size(); ++i) {
    ColourMark& blot = blots[i];
    if (is_fringe[i]) continue;
    if (blot.extent() > longest_spot) {
      marks.lines.push_back(std::move(blot));
    } else {
      if (blots.size() > 2 && blends.strength(blot.heart) < 0.6 * strengths[1]) blot.doubtful = true;
      marks.spots.push_back(std::move(blot));
    }
  }
  return marks;
}

bool is_same_paint(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) < 40;
}

void fill_marks(Grid& mask, const std::vector<ColourMark>& marks, bool open) {
  for (const ColourMark& mark : marks) {
    for (const Cell cell : mark.cells) GridBits::fill(mask, cell, open);
  }
}

}  // namespace gridwalk::detail
