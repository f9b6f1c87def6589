// A mark is a blot of pixels whose colour lies off the line from the walls' to the floor's. Its heart is the
// pixel that lies farthest off, and the rest is judged against that.

#include "formats/pictures/pixels/colour_marks.hpp"

#include <cmath>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>

#include "formats/pictures/pixels/blends.hpp"

namespace gridwalk::detail {
namespace {

/// More blots of one hue than this are no ends. Those up to `alike_in_area` times as large go with them.
constexpr std::size_t most_of_a_hue = 16;
constexpr std::size_t alike_in_area = 8;
/// A faint blot of fewer pixels is noise, and more faint blots than two ends are stains.
constexpr std::size_t least_faint_area = 12;
constexpr int most_faint_blots = 2;
/// Beside a mark this many times as large, a blot is noise.
constexpr std::size_t dwarfing = 50;
/// Compression spreads a blot's colour beyond its edge, which is where this share of its strength is left.
constexpr double edge_share = 0.45;
/// No more marks than this lie side by side.
constexpr int most_hues = 3;
/// A pixel less like a blot's heart than this is of another hue.
constexpr double other_hue = 0.6;
/// Compression and thin strokes leave the hearts of one colour less than this far apart.
constexpr double same_colour = 120;
/// A hue with fewer strong pixels than this is a fringe, if the other has `fringe_ratio` times as many.
constexpr int fringe_area = 16;
constexpr int fringe_ratio = 4;
/// Two hues lie side by side if their middles are this share of the smaller's width apart.
constexpr double side_by_side = 0.55;
/// A colour is green if it has this much more green than red, and half as much more than blue.
constexpr int green_lead = 30;
/// A mark this small is too rough to be called a dot or a line, and is never too long to be an end.
constexpr int small_mark = 8;

bool is_like(Colour a, Colour b) {
  return squared(a.red - b.red) + squared(a.green - b.green) + squared(a.blue - b.blue) <
         squared(same_colour);
}

/// Moves out the cells of a second hue, unless they are a fringe, or a ring or core of the same mark.
std::vector<Cell> take_other_hue(const Blends& blends, std::vector<Cell>& cells, Colour heart) {
  std::vector<Colour> colours;
  for (const Cell cell : cells) {
    if (std::ssize(colours) <= most_hues && std::ranges::count(colours, blends.at(cell)) == 0)
      colours.push_back(blends.at(cell));
  }
  // Smoothing and compression make many colours, so in a patch with few, each was painted.
  const bool flat = std::ssize(colours) <= most_hues;
  const auto is_own = [&](Colour it) { return flat ? it == heart : blends.likeness(it, heart) > other_hue; };
  std::vector<Cell> own;
  std::vector<Cell> others;
  for (const Cell cell : cells) (is_own(blends.at(cell)) ? own : others).push_back(cell);
  const double least = std::min(edge_share * blends.strength(heart), blends.faint());
  const auto is_strong = [&](Cell cell) { return blends.strength(blends.at(cell)) >= least; };
  const auto [few, many] =
      std::minmax({std::ranges::count_if(own, is_strong), std::ranges::count_if(others, is_strong)});
  if (few == 0 || (!flat && few < fringe_area && many > fringe_ratio * few)) return {};
  const auto [own_x, own_y] = mean_of(own);
  const auto [other_x, other_y] = mean_of(others);
  if (std::hypot(own_x - other_x, own_y - other_y) < side_by_side * std::sqrt(few)) return {};
  cells = std::move(own);
  return others;
}

/// Adds the marks in one patch of colour: none, one, or one for each hue if they lie side by side.
void find_blots(const Blends& blends, std::vector<Cell> cells, std::vector<DrawnMark>& blots) {
  const auto strength = [&](Cell cell) { return blends.strength(blends.at(cell)); };
  for (int hues = 1; !cells.empty(); ++hues) {
    const Colour heart = blends.at(std::ranges::max(cells, {}, strength));
    const double most = blends.strength(heart);
    DrawnMark mark;
    mark.heart = heart, mark.doubtful = !blends.is_vivid(heart);
    mark.green = heart.green > heart.red + green_lead && heart.green > heart.blue + green_lead / 2;
    if (mark.doubtful && (cells.size() < least_faint_area || most < blends.faint())) return;
    std::vector<Cell> others = hues < most_hues ? take_other_hue(blends, cells, heart) : std::vector<Cell>{};
    std::erase_if(cells, [&](Cell cell) { return blends.is_smeared_wall(blends.at(cell), heart); });
    DrawnMark core;
    for (const Cell cell : cells) {
      if (strength(cell) >= edge_share * most) core.add(cell);
    }
    for (const Cell cell : std::exchange(cells, std::move(others))) {
      if (space_between({cell, cell}, core) <= 1 || core.is_stroke() || core.extent() < 3) mark.add(cell);
    }
    if (mark.doubtful && !mark.green && mark.is_stroke()) return;
    blots.push_back(std::move(mark));
  }
}

/// Whether two blots are parts of one mark: they are not a dot and a line, and the space between is under
/// half as wide as either. Single pixels, which are whole cells, are never that close.
bool are_neighbours(const DrawnMark& a, const DrawnMark& b) {
  const DrawnMark& small = a.extent() < b.extent() ? a : b;
  const auto [thin, thick] =
      std::minmax({std::ssize(a.cells) / a.extent(), std::ssize(b.cells) / b.extent()});
  if (small.extent() >= small_mark && 3 * thin < thick && a.is_stroke() != b.is_stroke()) return false;
  const auto is_near = [&](Cell cell) { return 2 * space_between({cell, cell}, small) <= small.extent(); };
  return 2 * space_between(a, b) <= small.extent() &&
         std::ranges::any_of((&small == &a ? b : a).cells, is_near);
}

/// Adds `blots`, which are of one hue, with neighbours joined. Many of about one size are a texture, or the
/// tiles of an old solution, and count as lines. So do strokes that together are longer than any two ends.
void add_hue(ColourMarks& marks, std::vector<DrawnMark> blots, int longest_spot) {
  std::ranges::sort(blots, std::greater(), [](const DrawnMark& blot) {
    return std::tuple(blot.cells.size(), blot.cells[0].y, blot.cells[0].x);
  });
  const std::size_t common =
      blots.size() > most_of_a_hue ? alike_in_area * blots[most_of_a_hue].cells.size() : 0;
  for (; !blots.empty() && blots.back().cells.size() < common; blots.pop_back())
    marks.lines.push_back(blots.back());
  std::int64_t strokes = 0;
  for (std::size_t i = 0; i < blots.size(); ++i) {
    for (std::size_t j = i + 1; j < blots.size(); ++j) {
      if (!are_neighbours(blots[i], blots[j])) continue;
      for (const Cell cell : blots[j].cells) blots[i].add(cell);
      blots.erase(blots.begin() + static_cast<std::ptrdiff_t>(std::exchange(j, i)));
    }
    strokes += blots[i].is_stroke() ? blots[i].extent() : 0;
  }
  for (DrawnMark& blot : blots) {
    const bool line = blot.extent() > longest_spot || (blot.is_stroke() && strokes > 2 * longest_spot);
    (line ? marks.lines : marks.spots).push_back(std::move(blot));
  }
}

}  // namespace

ColourMarks find_colour_marks(const Image& image, const Grid& floor) {
  if (image.palette.size() == 1 || image.palette.size() == 2) return {};
  const Blends blends(image, floor);
  std::vector<DrawnMark> blots;
  for (const Blob& blob : blobs_of(blends.marked_pixels(), Touch::corners))
    find_blots(blends, cells_of(blob.runs), blots);
  const bool stained = std::ranges::count(blots, true, &DrawnMark::doubtful) > most_faint_blots;
  std::erase_if(blots, [&](const DrawnMark& blot) { return stained && blot.doubtful; });
  const int longest_spot = std::max(small_mark, std::max(image.width, image.height) / 3);
  std::size_t largest = 0;
  for (const DrawnMark& blot : blots)
    largest = std::max(largest, blot.extent() <= longest_spot ? blot.cells.size() : 0);
  std::erase_if(blots, [&](const DrawnMark& blot) { return dwarfing * blot.cells.size() < largest; });
  ColourMarks marks;
  const auto strength = [&](const DrawnMark& blot) { return blends.strength(blot.heart); };
  const auto has_hue = [&](const DrawnMark& blot, Colour hue) {
    return blends.likeness(blot.heart, hue) > same_hue;
  };
  while (!blots.empty()) {
    const Colour heart = std::ranges::max_element(blots, {}, strength)->heart;
    const auto is_alike = [&](const DrawnMark& blot) {
      return has_hue(blot, heart) && is_like(blot.heart, heart);
    };
    std::vector<DrawnMark> alike;
    std::ranges::copy_if(blots, std::back_inserter(alike), is_alike);
    std::erase_if(blots, is_alike);
    add_hue(marks, std::move(alike), longest_spot);
    // A paler shade of an end's colour shows the cells that some solver has looked at.
    for (DrawnMark& blot : blots)
      blot.doubtful |= has_hue(blot, heart) && strength(blot) < most_smeared_share * blends.strength(heart);
  }
  return marks;
}

bool comes_first(const DrawnMark& a, const DrawnMark& b) {
  return a.green != b.green ? a.green : in_reading_order(middle_of(a.cells), middle_of(b.cells));
}

void fill_marks(Grid& mask, const std::vector<DrawnMark>& marks) {
  for (const DrawnMark& mark : marks) fill_cells(mask, mark.cells, true);
}

}  // namespace gridwalk::detail
