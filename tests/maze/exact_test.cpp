// The one-pass reader, raced against the full one.

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "formats/exercises/exact_maze.hpp"
#include "formats/read_document.hpp"

namespace gridwalk::test {
namespace {

std::string random_exercise(int width, int height, std::string_view line_end, std::mt19937& random) {
  std::string cells(static_cast<std::size_t>(width) * height, ' ');
  const unsigned walls = random() % 40;
  const unsigned exits = random() % 4 == 0 ? 40 : 0;
  for (char& cell : cells) cell = random() % 100 < walls ? '#' : random() % 100 < exits ? '_' : ' ';
  cells[random() % cells.size()] = '_';
  cells[random() % cells.size()] = '^';
  std::string text = std::to_string(height);
  for (int y = 0; y < height; ++y) text.append(line_end).append(cells, y * width, width);
  return random() % 2 == 0 ? text.append(line_end) : text;
}

std::string answer_of(const detail::Document& document) {
  detail::StringSink sink;
  if (const auto route = escape(document.map)) document.form->write(*route, sink);
  return sink.text;
}

TEST(ExactMaze, ReadsAndWritesAsTheFullReaderDoes) {
  std::mt19937 random(1);
  int taken = 0;
  for (const int width : {1, 2, 5, 63, 64, 65, 128, 700}) {
    for (const int height : {1, 3, 9, 200, 600}) {
      for (const char* line_end : {"\n", "\r\n"}) {
        const std::string text = random_exercise(width, height, line_end, random);
        const auto exact = detail::read_exact_maze({"maze", text}, {.needs_ends = true});
        if (!exact) continue;
        ++taken;
        const auto full =
            detail::read_document({"maze", text}, {.needs_ends = true, .from = exact->map.start});
        ASSERT_TRUE(exact->map.grid == full.map.grid && exact->map.exits == full.map.exits)
            << width << 'x' << height;
        ASSERT_TRUE(answer_of(*exact) == answer_of(full)) << width << 'x' << height;
      }
    }
  }
  EXPECT_GT(taken, 70);
}

TEST(ExactMaze, LeavesEveryOtherLayoutToTheFullReader) {
  for (const char* text :
       {"", "1\n", "2\n^_\n", "2\n^_#\n#\n", "2\n^\n_##\n", "1\n^^_\n", "1\n^x_\n", "1\n^ #\n", "^_\n",
        "3\n### \n^ _ \n### \n", "2\r\n^_\n\n##\r\n", "99999999999999999999999\n^_\n"}) {
    EXPECT_FALSE(detail::read_exact_maze({"maze", text}, {})) << text;
  }
}

}  // namespace
}  // namespace gridwalk::test
