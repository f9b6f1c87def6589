#include <gtest/gtest.h>

#include <random>

#include "core/route_builder.hpp"
#include "formats/exercises/exercise_maze.hpp"
#include "gridwalk/escape.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

/// The document points into `bytes`.
std::optional<detail::Document> read(std::string_view bytes,
                                     const detail::Request& request = {.needs_ends = true}) {
  return detail::read_exercise_maze(detail::Text({"maze.txt", bytes}), request);
}

std::string written(const detail::Document& document, const Route& route) {
  detail::StringSink sink;
  document.form->write(route, sink);
  return sink.text;
}

/// Checks the reader and the writer against a cell-by-cell reading of the same rows.
void expect_round_trip(int width, int height, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::string rows;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) rows += y > 0 && x + 1 < width && random() % 4 == 0 ? '#' : ' ';
    rows += '\n';
  }
  rows.front() = '^';
  rows[rows.size() - 2] = '_';
  const std::string file = std::to_string(height) + '\n' + rows;
  const auto document = read(file);
  ASSERT_TRUE(document);
  const Map& map = document->map;
  EXPECT_TRUE(map.grid == grid_of(rows));
  EXPECT_EQ(map.start, Cell(0, 0));
  EXPECT_EQ(map.exits, marks_in(rows, '_'));
  const Route route = escape(map.grid, *map.start, map.exits).value();
  for (const Cell cell : route) rows[cell.y * (width + 1) + cell.x] = 'o';
  EXPECT_TRUE(written(*document, route) == rows) << width << " by " << height;
}

TEST(ExerciseMaze, ReadsAndWritesEveryWidthAroundAWord) {
  for (int width = 1; width <= 200; ++width) expect_round_trip(width, 6, width);
}

TEST(ExerciseMaze, WritesMazesLargerThanItsBuffer) {
  expect_round_trip(600, 500, 1);
  for (const int width : {(1 << 17) - 1, 1 << 17, (1 << 17) + 1}) expect_round_trip(width, 2, 1);
}

TEST(ExerciseMaze, PadsShortRowsOfEveryLengthWithFloor) {
  for (int length = 0; length < 130; ++length) {
    const std::string top = '^' + std::string(128, '#') + "_\n";
    const std::string bottom = std::string(130, '#') + '\n';
    std::string rows = top;
    rows.append(length, '#').append("\n").append(bottom);
    const Grid grid = read(rows)->map.grid;
    EXPECT_TRUE(grid == grid_of(rows.insert(top.size() + length, 130 - length, ' '))) << length;
  }
}

TEST(ExerciseMaze, LeavesOtherFormatsToTheGeneralReader) {
  for (const char* other : {
           "#S#\n# #\n#E#\n",        // other marks
           "#^#\n# #\n#E#\n",        // another exit
           "# #\n# #\n# #\n",        // two gaps
           "#^#\n# #\n# #\n",        // a start and a gap
           "#^#\n# #\n#^#\n",        // two like marks
           "#^#\n#.#\n#_#\n",        // another floor
           "X^X\nX X\nX_X\n",        // another wall
           "#,^,#\n#, ,#\n#,_,#\n",  // separated cells
           "# ^ #\n#   #\n# _ #\n",  // spaced-out cells
           "2 2\n^ 0\n1 _\n",        // a matrix with its own header
           " _ _\n|  _|\n|_ _|\n",   // wall art
       }) {
    EXPECT_FALSE(read(other)) << other;
  }
}

TEST(ExerciseMaze, StandsAsideWhenCharactersAreRenamed) {
  EXPECT_FALSE(read("1\n^x_\n", {.options = {.wall = {"x"}}}));
  EXPECT_FALSE(read("1\n^ _\n", {.options = {.start = "_", .exit = "^"}}));
}

TEST(ExerciseMaze, ToleratesDoubledAndMissingMarksWhenNoEndsAreNeeded) {
  const auto document = read("1\n^ ^\n", {});
  ASSERT_TRUE(document);
  EXPECT_FALSE(document->map.start);
  EXPECT_TRUE(document->map.exits.empty());
}

TEST(ExerciseMaze, DrawsDiagonalsInFullAndLeapsByTheirEnds) {
  const auto document = read("^   _\n     \n#   #\n");
  detail::RouteBuilder diagonal({0, 0});
  diagonal.go({2, 2});
  diagonal.go({4, 0});
  EXPECT_EQ(written(*document, diagonal.finish()), "o   o\n o o \n# o #\n");
  detail::RouteBuilder smoothed({0, 0});
  smoothed.leap({3, 2});
  EXPECT_EQ(written(*document, smoothed.finish(1)), "o   _\n     \n#  o#\n");
}

/// Writes the initial of each character's ink in its place.
class InkSink final : public detail::Sink {
 public:
  void write(std::string_view bytes) override {
    for (const char byte : bytes) inks += byte == '\n' ? byte : "pwrse"[static_cast<int>(ink_)];
  }
  [[nodiscard]] bool coloured() const override { return true; }
  void ink(detail::Ink ink) override { ink_ = ink; }

  std::string inks;

 private:
  detail::Ink ink_ = detail::Ink::plain;
};

TEST(ExerciseMaze, ColoursWallsRouteAndEndsOnATerminal) {
  const auto document = read("#^###\n#   _\n#_###\n");
  InkSink sink;
  document->form->write(*escape(document->map.grid, *document->map.start, document->map.exits), sink);
  EXPECT_EQ(sink.inks, "wswww\nwrppe\nwewww\n");
}

}  // namespace
}  // namespace gridwalk::test
