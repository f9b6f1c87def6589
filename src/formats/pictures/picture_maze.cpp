#include "formats/pictures/picture_maze.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/message.hpp"
#include "formats/pictures/colour_marks.hpp"
#include "formats/pictures/image_reader.hpp"
#include "formats/pictures/mask.hpp"
#include "formats/pictures/outline.hpp"
#include "formats/pictures/shades.hpp"

namespace gridwalk::detail {
namespace {

/// One way to see the picture.
struct Reading {
  Grid floor;
  Outline outline = {};
  /// The middles of the marks within the outer wall, with a green one first.
  std::vector<Cell> marks = {};
  std::optional<Cell> start = {};
  std::vector<Cell> exits = {};
  std::string_view ends = {};
};

double distance(Cell a, Cell b) { return std::hypot(a.x - b.x, a.y - b.y); }

int longest_mark(const Grid& floor) { return std::max(8, std::max(floor.width(), floor.height()) / 3); }

Grid with_marks_open(Grid floor, const std::vector<ColourMark>& marks) {
  for (const ColourMark& mark : marks) {
    for (const Cell cell : mark.cells) GridBits::fill(floor, cell, true);
  }
  return floor;
}

/// Whether every mark floats in the dark, which must then be the floor.
bool marks_lie_in_walls(const Grid& floor, const std::vector<ColourMark>& marks) {
  const Grid all = with_marks_open(Grid(floor.width(), floor.height(), false), marks);
  std::int64_t around = 0;
  std::int64_t open = 0;
  for (const PixelRun run : runs_of(difference(dilated(all, 1), all))) {
    for (int x = run.first; x < run.end; ++x, ++around) open += floor.is_open({x, run.y}) ? 1 : 0;
  }
  // A mark that fills the end of a corridor still has floor on one side of four, less the corners.
  return 12 * open < around;
}

/// Marks within the wall are ends. Beside two gaps, one outside it, an arrow say, only tells which is first.
void choose_ends(Reading& reading, const std::vector<ColourMark>& marks) {
  std::vector<Cell> gaps = reading.outline.gaps;
  int greens = 0;
  for (const ColourMark& mark : marks) {
    std::vector<Cell> within = mark.cells;
    std::erase_if(within, [&](Cell cell) { return reading.outline.margin.is_open(cell); });
    if (within.empty() && marks.size() == 2 && gaps.size() > 2) within = mark.cells;
    if (!within.empty()) {
      reading.marks.push_back(middle_of(within));
      if (mark.green && ++greens == 1)
        std::rotate(reading.marks.begin(), reading.marks.end() - 1, reading.marks.end());
    } else if (mark.green && gaps.size() == 2 &&
               distance(mark.cells[0], gaps[1]) < distance(mark.cells[0], gaps[0])) {
      std::swap(gaps[0], gaps[1]);
    }
  }
  if (reading.marks.size() == 2 || (reading.marks.size() > 2 && greens == 1)) {
    reading.start = reading.marks[0], reading.exits = {reading.marks.begin() + 1, reading.marks.end()};
    reading.ends = "the coloured marks";
  } else if (reading.marks.size() == 1) {
    // A mark that stands in a gap does not leave by it.
    const int reach = std::max_element(marks.begin(), marks.end(), [](auto& a, auto& b) {
                        return a.extent < b.extent;
                      })->extent;
    std::erase_if(gaps, [&](Cell gap) { return distance(gap, reading.marks[0]) < reach; });
    reading.start = reading.marks[0], reading.exits = gaps;
    reading.ends = "a coloured mark and the gaps in the outer wall";
  } else if (reading.marks.empty() && gaps.size() == 2) {
    reading.start = gaps[0], reading.exits = {gaps[1]};
    reading.ends = "the two gaps in the outer wall";
  }
}

Reading read_ends(const Grid& floor, std::vector<ColourMark> marks) {
  // A long mark is a coloured wall or, if the maze makes sense only without it, an old solution.
  const std::vector<ColourMark> all = marks;
  std::erase_if(marks, [&](const ColourMark& mark) { return mark.extent > longest_mark(floor); });
  Reading reading{with_marks_open(floor, marks)};
  reading.outline = find_outline(reading.floor);
  choose_ends(reading, marks);
  if (!reading.exits.empty() || marks.size() == all.size()) return reading;
  Reading cleaned{with_marks_open(floor, all)};
  cleaned.outline = find_outline(cleaned.floor);
  choose_ends(cleaned, marks);
  return cleaned.exits.empty() ? reading : cleaned;
}

/// The shortest way from `end`, in the margin, to the floor within the wall. Empty if there is none.
std::vector<Cell> way_in(const Reading& reading, Cell end) {
  Grid unseen = reading.floor;
  std::deque<std::pair<Cell, std::size_t>> seen{{end, 0}};
  for (std::size_t next = 0; next < seen.size(); ++next) {
    const Cell at = seen[next].first;
    if (std::find(reading.outline.gaps.begin(), reading.outline.gaps.end(), at) !=
        reading.outline.gaps.end()) {
      std::vector<Cell> way{end};
      for (std::size_t i = next; i != 0; i = seen[i].second) way.push_back(seen[i].first);
      return way;
    }
    for (const Cell step : {Cell{at.x, at.y - 1}, {at.x, at.y + 1}, {at.x - 1, at.y}, {at.x + 1, at.y}}) {
      if (!unseen.is_open(step)) continue;
      GridBits::fill(unseen, step, false);
      seen.emplace_back(step, next);
    }
  }
  return {};
}

/// Blocks the margin, but for a way in from each end that lies there. With no gap to enter by, the wall is
/// only an obstacle to such an end, and the margin stays.
Grid without_margin(const Reading& reading, std::vector<Cell> ends) {
  if (reading.outline.margin.width() == 0) return reading.floor;
  Grid floor = difference(reading.floor, reading.outline.margin);
  std::erase_if(ends, [&](Cell end) { return floor.is_open(end); });
  if (!ends.empty() && reading.outline.gaps.empty()) return reading.floor;
  for (const Cell end : ends) {
    GridBits::fill(floor, end, true);
    for (const Cell cell : way_in(reading, end)) GridBits::fill(floor, cell, true);
  }
  return floor;
}

/// Puts the caller's ends in place of the picture's. With one given, the picture's farther end is the other.
void settle_ends(Reading& reading, const Request& request, const std::string& name) {
  std::vector<Cell> shown = reading.exits;
  if (reading.start) shown.insert(shown.begin(), *reading.start);
  if (shown.empty() && reading.marks.empty()) shown = reading.outline.gaps;
  if (request.from && request.to.empty()) {
    const Cell from = *request.from;
    if (reading.start && shown.size() > 1) {
      const bool swapped = shown.size() == 2 && distance(from, shown[1]) < distance(from, shown[0]);
      shown.erase(shown.begin() + (swapped ? 1 : 0));
    }
    std::erase(shown, from);
    reading.exits = shown;
  } else if (!request.from && !request.to.empty() &&
             (shown.size() == 1 || (shown.size() == 2 && reading.start))) {
    reading.start = distance(request.to[0], shown.front()) < distance(request.to[0], shown.back())
                        ? shown.back()
                        : shown.front();
  }
  if (request.from) reading.start = request.from;
  if (!request.to.empty()) reading.exits = request.to;
  if (request.from || !request.to.empty()) reading.ends = "the cells given";
  if (!reading.start || reading.exits.empty()) {
    throw Error({name}, concat("the picture has ", counted(std::ssize(reading.marks), "coloured mark"),
                               " and ", counted(std::ssize(reading.outline.gaps), "gap"),
                               " in its outer wall, where the ends should be two of either. Name them with ",
                               Hint::cell("from"), " and ", Hint::cell("to"), ", or correct the walls with ",
                               Hint::name("threshold"), " or ", Hint::toggle("invert"), '.'));
  }
  check_open(*reading.start, reading.floor, "the start");
  for (const Cell exit : reading.exits) check_open(exit, reading.floor, "the exit");
}

}  // namespace

Document read_picture_maze(const Input& input, const Request& request) {
  return read_picture_maze(read_image(input), input.name, request);
}

Document read_picture_maze(Image image, const std::string& name, const Request& request) {
  const std::optional<int> threshold = request.options.threshold;
  if (threshold && (*threshold < 0 || *threshold > 255)) {
    throw Error(concat("a threshold is a grey level from 0 to 255, not ", *threshold, '.'));
  }
  const Shades shades = split_shades(image, threshold);
  const std::vector<ColourMark> marks = find_colour_marks(image, shades.light);
  const bool may_invert = request.needs_ends && !threshold && !request.from && request.to.empty();
  bool inverted = request.options.invert || (may_invert && marks.size() == 2 && marks[0].extent > 2 &&
                                             marks_lie_in_walls(shades.light, marks));
  const auto floor = [&] { return inverted ? complement(shades.light) : shades.light; };

  Document document;
  std::string ends;
  if (request.needs_ends) {
    Reading reading = read_ends(floor(), marks);
    if (reading.exits.empty() && marks.empty() && may_invert && !inverted) {
      Reading negative = read_ends(complement(shades.light), marks);
      inverted = !negative.exits.empty();
      if (inverted) reading = std::move(negative);
    }
    settle_ends(reading, request, name);
    std::vector<Cell> cells = reading.exits;
    cells.push_back(*reading.start);
    document.map = {.grid = without_margin(reading, cells), .start = reading.start, .exits = reading.exits};
    ends = concat("ends: ", reading.ends, ", from ", *reading.start, " to ", reading.exits.front(),
                  reading.exits.size() > 1 ? " or another" : "");
  } else {
    Reading reading{floor()};
    if (marks.size() == 2 && std::max(marks[0].extent, marks[1].extent) <= longest_mark(reading.floor)) {
      reading.floor = with_marks_open(std::move(reading.floor), marks);
      choose_ends(reading, marks);
    }
    document.map = {.grid = std::move(reading.floor), .start = reading.start, .exits = reading.exits};
  }
  document.findings = {
      concat("a picture of ", image.width, 'x', image.height, " pixels"),
      concat("floor: pixels ", inverted ? "darker than " : "at least as light as ", shades.threshold,
             " of 255", shades.evened ? ", once the lighting is evened out" : "")};
  if (!ends.empty()) document.findings.push_back(ends);
  document.image = std::move(image);
  return document;
}

}  // namespace gridwalk::detail
