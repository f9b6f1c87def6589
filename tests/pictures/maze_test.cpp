#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "formats/pictures/picture_maze.hpp"
#include "gridwalk/escape.hpp"
#include "pictures/sketches.hpp"
#include "search/centre.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

using detail::Colour;

void expect_the_winding_way(const std::string& bytes) {
  const Map map = read(bytes);
  EXPECT_PRED2(near, *map.start, (Cell{30, 20}));
  EXPECT_PRED2(near, map.exits.at(0), (Cell{110, 120}));
  EXPECT_NEAR(steps(map), 420, 20);
}

TEST(PictureMaze, KeepsOutOfTheMargin) { expect_the_winding_way(encode_png(draw(140, winding))); }

TEST(PictureMaze, ReadsFaintLines) {
  expect_the_winding_way(encode_png(draw(140, winding, {205, 205, 205}, {245, 245, 245})));
}

TEST(PictureMaze, ReadsCompressedLines) { expect_the_winding_way(encode_jpeg(draw(140, winding), 40)); }

TEST(PictureMaze, ReadsColouredWallsOnColouredPaper) {
  expect_the_winding_way(encode_jpeg(draw(140, winding, {0, 0, 160}, {255, 245, 200}), 85));
}

TEST(PictureMaze, ReadsLinesOnNothing) {
  expect_the_winding_way(encode_png(draw(140, winding, pure_black, {0, 0, 0, 0})));
  expect_the_winding_way(encode_png(draw(140, winding, pure_white, {255, 255, 255, 0})));
}

TEST(PictureMaze, ReadsWhiteLinesOnNothingWithColouredMarks) {
  const detail::Image maze = draw(140, winding, {245, 245, 245}, {245, 245, 245, 0});
  EXPECT_NEAR(steps(read(encode_png(with_dot(with_dot(maze, {30, 30}, green), {110, 110}, red)))), 400, 20);
}

TEST(PictureMaze, ReadsLightWallsOnADarkFloor) {
  expect_the_winding_way(encode_png(draw(140, winding, pure_white, pure_black)));
}

TEST(PictureMaze, LooksInsideABorderRoundThePage) {
  const auto bordered = [](double x, double y) {
    return std::min({x, y, 140 - x, 140 - y}) < 2 || winding(x, y);
  };
  expect_the_winding_way(encode_png(draw(140, bordered)));
}

TEST(PictureMaze, ReadsAPageLitFromOneSide) {
  const detail::Image even =
      draw(160, [](double x, double y) { return winding(x, y) || winding(x - 1, y - 1); });
  expect_the_winding_way(encode_png(paint(160, 160, [&](int x, int y) {
    const auto level = static_cast<std::uint8_t>((40 + even.at(x, y).red * 0.8) * (1 - x / 230.0));
    return Colour{level, level, level};
  })));
}

TEST(PictureMaze, FindsTheGapsInARoundWall) {
  const Map map = read(encode_png(draw(140, rings)));
  EXPECT_PRED2(near, *map.start, (Cell{29, 28}));
  EXPECT_PRED2(near, map.exits.at(0), (Cell{110, 111}));
  EXPECT_GT(steps(map), 250);
}

TEST(PictureMaze, FindsTheGapsInAJaggedWall) {
  const auto zigzag = [](double at) { return std::abs(std::remainder(at, 10)) - 2.5; };
  const auto jagged = [&](double x, double y) {
    return winding(x + zigzag(y), y) || winding(x + zigzag(y) + 0.8, y);
  };
  expect_the_winding_way(encode_png(draw(140, jagged)));
}

TEST(PictureMaze, GoesFromGreenToRedWithoutTheMargin) {
  const detail::Image image = with_dot(with_dot(draw(140, winding), {30, 30}, red), {110, 110}, green);
  for (const std::string& bytes : {encode_png(image), encode_jpeg(image, 60)}) {
    const Map map = read(bytes);
    EXPECT_PRED2(near, *map.start, (Cell{110, 110}));
    EXPECT_PRED2(near, map.exits.at(0), (Cell{30, 30}));
    EXPECT_NEAR(steps(map), 400, 20);
  }
}

TEST(PictureMaze, LeadsAnEndInTheMarginToItsGap) {
  EXPECT_NEAR(steps(read(encode_png(draw(140, winding)), {.from = Cell{30, 5}, .to = {{110, 135}}})), 450,
              20);
}

TEST(PictureMaze, BlocksNothingWhereThereIsNoOuterWall) {
  for (int seed = 0; seed < 30; ++seed) {
    Grid grid = random_grid(60, 40, 0.1 + 0.01 * seed, seed);
    grid.set_open({0, 0}, true), grid.set_open({59, 39}, true);
    const auto colour = [&](int x, int y) {
      return x + y == 0 ? green : x + y == 98 ? red : grid.is_open({x, y}) ? pure_white : pure_black;
    };
    ASSERT_EQ(drawing_of(read(encode_png(paint(60, 40, colour))).grid), drawing_of(grid));
  }
}

TEST(PictureMaze, ClosesNoSpaceBetweenScatteredObstacles) {
  for (int seed = 0; seed < 12; ++seed) {
    Grid blocks = random_grid(24, 16, 0.1 + 0.02 * seed, seed);
    blocks.set_open({1, 1}, true), blocks.set_open({22, 14}, true);
    const detail::Image image = paint(24 * 6, 16 * 6, [&](int x, int y) {
      const Cell block{x / 6, y / 6};
      return block == Cell{1, 1}     ? green
             : block == Cell{22, 14} ? red
             : blocks.is_open(block) ? pure_white
                                     : pure_black;
    });
    const Grid floor = read(encode_png(image)).grid;
    for (int i = 0; i < image.width * image.height; ++i) {
      const Cell cell{i % image.width, i / image.width};
      ASSERT_EQ(floor.is_open(cell), image.at(cell.x, cell.y) != pure_black) << seed << ' ' << cell;
    }
  }
}

TEST(PictureMaze, FindsNoRouteWhenTheGapsAreNotJoined) {
  const auto shut = [](double x, double y) {
    return winding(x, y) || (std::abs(y - 60) < 1 && x > 20 && x < 120);
  };
  EXPECT_EQ(steps(read(encode_png(draw(140, shut)))), -1);
}

TEST(PictureMaze, TakesNoShortCutThroughASkipOfThePen) {
  expect_the_winding_way(encode_png(
      draw(140, [](double x, double y) { return winding(x, y) && std::hypot(x - 50, y - 40) > 2; })));
}

TEST(PictureMaze, TakesATrailOfTilesForAnOldSolution) {
  const Map map = read(encode_png(tiled({"###########", "#gyyyy#...#", "#.###y#.#.#", "#...#yyy#.#",
                                         "###.###y###", "#.....#yyr#", "###########"},
                                        20, true)));
  EXPECT_PRED2(near, *map.start, (Cell{30, 30}));
  ASSERT_EQ(map.exits.size(), 1);
  EXPECT_PRED2(near, map.exits[0], (Cell{190, 110}));
}

TEST(PictureMaze, TakesPalerTilesOfTheExitsHueForCellsThatASolverLookedAt) {
  const Map map = read(encode_png(tiled({"###########", "#gyyyyy#..#", "#s####y#.##", "#.###syy..#",
                                         "#.#####y###", "#...#ryyy.#", "###########"},
                                        20, true)));
  ASSERT_EQ(map.exits.size(), 1);
  EXPECT_PRED2(near, map.exits[0], (Cell{110, 110}));
}

TEST(PictureMaze, FollowsThinDarkLinesThatEndInMarksAsThin) {
  const auto colour = [](int x, int y) {
    const bool line = (x == 10 && y >= 5 && y <= 50) || (y == 50 && x >= 10 && x <= 40) ||
                      (x == 40 && y >= 5 && y <= 50) || (y % 12 == 8 && x > 3 && x < 30);
    return y == 5 && x == 10 ? green : y == 5 && x == 40 ? red : line ? pure_black : pure_white;
  };
  EXPECT_EQ(steps(read(encode_png(paint(60, 60, colour)))), 120);
}

TEST(PictureMaze, OpensTheOutlinesOfMarksAmongBlocks) {
  const detail::Image maze =
      tiled({"#########", "#...#...#", "#.#.#.#.#", "#.#...#.#", "#########"}, 24, false);
  const Map map = read(encode_png(paint(maze.width, maze.height, [&](int x, int y) {
    const double away = std::hypot(std::abs(x - 107.5) - 72, y - 83.5);
    return away < 10.5 ? (x < 100 ? green : red) : away < 12 ? pure_black : maze.at(x, y);
  })));
  EXPECT_NEAR(steps(map), 270, 20);
}

TEST(PictureMaze, FindsTheGapsUnderTheBoxOfAPlot) {
  const detail::Image maze = tiled({"#.#########", "#.....#...#", "#.###.#.#.#", "#...#...#.#", "###.#####.#",
                                    "#.......#.#", "#########.#"},
                                   12, false, 20);
  const Map map = read(encode_png(paint(maze.width, maze.height, [&](int x, int y) {
    return (y == 20 || y == 103) && x >= 20 && x < 152 ? pure_black : maze.at(x, y);
  })));
  EXPECT_PRED2(near, *map.start, (Cell{38, 21}));
  EXPECT_PRED2(near, map.exits.at(0), (Cell{134, 102}));
}

TEST(PictureMaze, KeepsToThinPassagesThatEndInMarks) {
  const auto colour = [](int x, int y) {
    const bool passage = (x == 20 && y < 40) || (y % 6 == 3 && x > 2 && x < 38);
    return x == 20 && y == 0 ? green : x == 20 && y == 40 ? red : passage ? pure_white : pure_black;
  };
  EXPECT_EQ(steps(read(encode_png(paint(41, 41, colour)))), 40);
}

TEST(PictureMaze, PartsTheEndsFromAnOldSolutionThatTouchesThem) {
  const Map map = read(encode_png(tiled({"###########", "#gyyyy#...#", "#.###y#.#.#", "#...#yyy#.#",
                                         "###.###y###", "#.....#yyr#", "###########"},
                                        1, false)));
  EXPECT_EQ(map.start, (Cell{1, 1}));
  EXPECT_EQ(map.exits, (std::vector<Cell>{{9, 5}}));
  EXPECT_EQ(steps(map), 12);
}

TEST(PictureMaze, ObeysAThreshold) {
  const std::string bytes = "P2 3 1 255 99 100 255";
  EXPECT_EQ(drawing_of(detail::read_picture_maze({"in", bytes}, {.options = {.threshold = 100}}).map.grid),
            "#..\n");
  EXPECT_EQ(
      drawing_of(
          detail::read_picture_maze({"in", bytes}, {.options = {.threshold = 101, .invert = true}}).map.grid),
      "..#\n");
}

TEST(CentreLine, RunsAlongTheMiddleOfTheCorridors) {
  const Map map = read(encode_png(draw(140, winding)));
  const Route route = *escape(map.grid, *map.start, map.exits);
  const detail::CentreLine line = detail::centre_line(map.grid, route);
  EXPECT_EQ(line.corridor, 18);
  EXPECT_EQ(line.route.front(), route.front());
  EXPECT_EQ(line.route.back(), route.back());
  for (const Cell cell : line.route) {
    ASSERT_TRUE(map.grid.is_open(cell));
    EXPECT_TRUE(cell.x < 45 || cell.x > 95 || std::abs(cell.y % 20 - 10) <= 1) << cell;
  }
}

}  // namespace
}  // namespace gridwalk::test
