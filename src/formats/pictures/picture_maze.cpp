#include "formats/pictures/picture_maze.hpp"

#include <utility>

#include "core/messages/message.hpp"
#include "formats/pictures/image_reader.hpp"
#include "formats/pictures/maze/verdict.hpp"
#include "formats/pictures/pixels/shades.hpp"

namespace gridwalk::detail {
namespace {

/// The pixels as they are, with two marks as the ends.
void read_as_plain_map(const Image& image, const ReadOptions& options, Document& document) {
  Shades shades = std::move(split_shades(image, options.threshold).front());
  Map& map = document.map;
  map.grid = options.invert ? complement(shades.light) : std::move(shades.light);
  ColourMarks marks = find_colour_marks(image, map.grid);
  std::erase_if(marks.spots, [](const ColourMark& mark) { return mark.doubtful; });
  if (marks.spots.size() == 2 && marks.lines.empty()) {
    fill_marks(map.grid, marks.spots, true);
    const MazeEnds ends = find_ends({}, marks.spots, 1).choices.at(0);
    map.start = ends.start, map.exits = ends.exits;
  }
  document.findings.emplace_back("floor: " +
                                 FloorRule{shades.threshold, shades.evened, options.invert}.describe());
}

void read_as_maze(const Image& image, const std::string& name, const Request& request, Document& document) {
  std::vector<WeighedReading> readings = weigh_readings(image, request);
  const std::int64_t count = std::ssize(readings);
  const WeighedReading chosen = choose_reading(std::move(readings), request, name);
  const PictureReading& reading = chosen.reading;
  if (!chosen.regular && (reading.skips > 0 || reading.rule.evened || !reading.rule.is_usual()))
    document.warnings.emplace_back(
        "the walls in this picture are ragged, so look at the route on it before trusting it.");
  const MazeEnds& ends = reading.choices[0];
  document.map = {.grid = reading.usable_floor(ends), .start = ends.start, .exits = ends.exits};
  document.findings.emplace_back("floor: " + reading.rule.describe());
  document.findings.emplace_back(concat(
      "walls: about ", counted(reading.wall.usual, "pixel"), " thick and ", reading.corridor.usual, " apart",
      reading.skips > 0 ? concat(", with ", counted(reading.skips, "narrow break"), " closed") : "",
      count > 1 ? concat(", the most like a maze of ", count, " readings") : ""));
  document.findings.emplace_back(concat("ends: ", ends.rule, ", from ", ends.start, " to ",
                                        ends.exits.front(), ends.exits.size() > 1 ? " or another" : ""));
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
  Document document;
  document.findings.emplace_back(concat("a picture of ", image.width, 'x', image.height, " pixels"));
  if (request.needs_ends) {
    read_as_maze(image, name, request, document);
  } else {
    read_as_plain_map(image, request.options, document);
  }
  document.image = std::move(image);
  return document;
}

}  // namespace gridwalk::detail
