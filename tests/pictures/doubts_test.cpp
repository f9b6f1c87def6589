// A picture that can be read in two ways, or in none, is refused.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "gridwalk/error.hpp"
#include "pictures/canvas.hpp"
#include "pictures/marking.hpp"
#include "pictures/sketches.hpp"
#include "support/expect.hpp"

namespace gridwalk::test {
namespace {

using detail::Colour;

/// The message with which a picture is refused, or `accepted`.
std::string refusal(const detail::Image& image, const detail::Request& request = {}) {
  try {
    read(encode_png(image), request);
    return "accepted";
  } catch (const Error& fault) {
    return fault.what();
  }
}

TEST(PictureDoubts, AsksForEndsThatItCannotFind) {
  const auto closed = [](double x, double y) { return winding(x, y) || winding(140 - x, y); };
  EXPECT_THROW(read(encode_png(draw(140, closed))), Error);
}

TEST(PictureDoubts, AsksWhetherTheOnlyCrackIsADoor) {
  const auto cracked = [](double x, double y) {
    return winding(x, y) || (std::abs(y - 60) < 0.5 && x > 20 && x < 120 && std::abs(x - 30) > 1);
  };
  const std::vector<std::int64_t> counts = steps_when_advised(draw(140, cracked));
  ASSERT_EQ(counts.size(), 1);
  EXPECT_GT(counts[0], 400);
}

TEST(PictureDoubts, AsksWhetherAGreenSpeckIsTheStart) {
  const detail::Image maze = draw(140, winding);
  const std::vector<std::int64_t> counts = steps_when_advised(
      paint(140, 140, [&](int x, int y) { return std::hypot(x - 70, y - 90) < 2 ? green : maze.at(x, y); }));
  ASSERT_EQ(counts.size(), 2);
  EXPECT_NEAR(counts[0], 420, 20);
  EXPECT_LT(counts[1], 200);
}

TEST(PictureDoubts, AsksWhetherALoneMarkIsAnOrnament) {
  const std::vector<std::int64_t> counts = steps_when_advised(with_dot(draw(140, rings), {70, 70}, red));
  ASSERT_GE(counts.size(), 2);
  EXPECT_GT(counts[0], 250);
  EXPECT_LT(counts[1], 200);
}

TEST(PictureDoubts, SolvesNoneOfSeveralMazesOnAPage) {
  for (const int apart : {130, 260}) {
    const auto both = [&](double x, double y) { return winding(x, y) || winding(x - apart, y); };
    EXPECT_THROW(read(encode_png(draw(400, both))), Error) << apart;
  }
}

TEST(PictureDoubts, DoubtsNoRouteIfThereIsOneRoundTheOutside) {
  const std::string bytes = encode_png(draw(
      140, [](double x, double y) { return winding(x, y) || (std::abs(y - 60) < 1 && x > 20 && x < 120); }));
  const detail::Request request{.from = Cell{30, 30}, .to = {{110, 110}}};
  try {
    read(bytes, request);
    FAIL();
  } catch (const Error& refusal) {
    const std::vector<detail::Request> advice = follow_hints(refusal, request, {});
    ASSERT_EQ(advice.size(), 2) << refusal.what();
    EXPECT_EQ(steps(read(bytes, advice[0])), -1);
    EXPECT_GT(steps(read(bytes, advice[1])), 0);
  }
}

TEST(PictureDoubts, AsksWhetherAMiddleShadeIsWall) {
  const std::vector<std::string> rows{"###########", "#g..ooo..r#", "#.#######.#",
                                      "#.........#", "#.###.###.#", "#...#...#.#",
                                      "###.###.#.#", "#.....#...#", "###########"};
  const std::vector<std::int64_t> counts = steps_when_advised(paint(11, 9, [&](int x, int y) {
    const char symbol = rows[y][x];
    return symbol == '#'   ? pure_black
           : symbol == 'g' ? green
           : symbol == 'r' ? red
           : symbol == 'o' ? Colour{200, 200, 200}
                           : pure_white;
  }));
  EXPECT_EQ(counts, (std::vector<std::int64_t>{8, 12}));
}

TEST(PictureDoubts, AsksWhetherUnlikeMarksAreAllExits) {
  EXPECT_EQ(steps_when_advised(tiled(
                {"#######", "#gs...#", "#y#.#.#", "#.#.#.#", "#.#...#", "#r#.#.#", "#######"}, 20, true)),
            (std::vector<std::int64_t>{80, 20}));
  EXPECT_EQ(read(encode_png(tiled({"#######", "#g..#r#", "#.#...#", "#r#.#.#", "#######"}, 10, false)))
                .exits.size(),
            2);
}

TEST(PictureDoubts, NeverTakesTheWallsOfASpiralForItsFloor) {
  const detail::Image spiral = tiled({"g.........", "#########.", "........#.", ".######.#.", ".#....#.#.",
                                      ".#.#.r#.#.", ".#.####.#.", ".#......#.", ".########.", ".........."},
                                     1, false);
  const std::vector<std::int64_t> counts = steps_when_advised(spiral);
  EXPECT_TRUE(counts.empty() ? steps(read(encode_png(spiral))) == 58 : std::ranges::count(counts, 58) == 1);
}

TEST(PictureDoubts, TakesNoCracksForTheGapsOfAClosedMaze) {
  const auto cracked = [](double x, double y) {
    const bool frame = std::abs(std::abs(y - 70) - 50) < 0.5 && std::abs(x - 70) < 50;
    return frame ? std::abs(x - (y < 70 ? 32 : 108)) > 2 : winding(x, y);
  };
  EXPECT_HAS(refusal(draw(140, cracked)), "Name them");
}

TEST(PictureDoubts, FindsNoGapsBetweenLooseObstacles) {
  EXPECT_HAS(refusal(tiled({"..........", "....#.....", ".##.#.....", "..#.#.....", "..#.#####.",
                            "..#..#....", "..#..#....", ".........."},
                           20, false, 20)),
             "Name them");
}

TEST(PictureDoubts, TakesNoTwoDeadEndsForCoveredGaps) {
  EXPECT_HAS(refusal(tiled({"##########", "#..#.#...#", "#.##.##.##", "#.......##", "#.#####.##",
                            "#.......##", "###.##.###", "##########"},
                           16, false)),
             "Name them");
}

TEST(PictureDoubts, DoubtsNoRouteIfTheOtherShadeHasOne) {
  const detail::Image rings_of_red =
      tiled({"#####g#####", "##.......##", "#.#######.#", "#.##...##.#", "#.#.###.#.#", "#.#.#r#.#.#",
             "#.#.###.#.#", "#.##.#.##.#", "#.#######.#", "##...#...##", "###########"},
            1, false);
  const std::vector<std::int64_t> counts = steps_when_advised(rings_of_red);
  EXPECT_TRUE(std::ranges::any_of(counts, [](std::int64_t count) { return count > 0; }))
      << refusal(rings_of_red);
}

/// Corridors 18 pixels wide on a lattice of 24. In `rows`, a cell is at every second place with the doors
/// between. Under a cell `=` the corridor passes from north to south. The walls are solid, or else an
/// outline.
detail::Image woven(const std::vector<std::string>& rows, bool solid) {
  const auto middle = [](int place) { return 12.0 * place + 32; };
  const int width = static_cast<int>(rows[0].size());
  const int height = static_cast<int>(rows.size());
  Canvas canvas(12 * width + 52, 12 * height + 52, pure_white);
  if (solid) canvas.box({15, 15}, {middle(width) + 5, middle(height) + 5}, pure_black);
  const auto each = [&](std::string_view symbols, const std::function<void(Point)>& lay) {
    for (int i = 0; i < width * height; ++i) {
      if (symbols.find(rows[i / width][i % width]) != symbols.npos)
        lay({middle(i % width), middle(i / width)});
    }
  };
  each(".gr=", [&](Point at) { canvas.bar(at, at, 20, pure_black); });
  each(".gr=", [&](Point at) { canvas.bar(at, at, 18, pure_white); });
  each("=", [&](Point at) {
    for (const double side : {-9.5, 9.5})
      canvas.bar({at.x - 9, at.y + side}, {at.x + 9, at.y + side}, 1, pure_black);
  });
  each("g", [&](Point at) { canvas.disc(at, 5, green); });
  each("r", [&](Point at) { canvas.disc(at, 5, red); });
  return canvas.image;
}

TEST(PictureDoubts, RefusesAMazeWhoseWayGoesUnderABridge) {
  std::vector<std::string> rows{"..g.. .........", "  .   .   .   .", "..=.... ... ...", ". .   . .   .  ",
                                ". ... . ... ...", ".   . .       .", "... r ..... ...", "  .       . .  ",
                                "... ....... ...", ".   .         .", "... ......... ."};
  for (const bool solid : {false, true}) {
    EXPECT_HAS(refusal(woven(rows, solid)), "bridges") << solid;
    EXPECT_EQ(steps_when_advised(woven(rows, solid)), std::vector<std::int64_t>{-1}) << solid;
  }
  // Now there is a longer way too, over the bridge.
  rows[0][5] = rows[6][3] = '.';
  for (const bool solid : {false, true}) EXPECT_HAS(refusal(woven(rows, solid)), "bridges") << solid;
  rows[2][2] = '.';
  for (const bool solid : {false, true}) EXPECT_EQ(refusal(woven(rows, solid)), "accepted") << solid;
}

constexpr int pitch = 24;

/// A seeded maze in a frame, with its ends in two cells.
Plan framed_plan(Dice& dice) {
  for (;;) {
    Plan plan(dice, Twist::scribbles);
    if (plan.gaps.empty()) return plan;
  }
}

Point corner_of(Cell cell) { return {20.0 + pitch * cell.x, 20.0 + pitch * cell.y}; }
Point middle_of(Cell cell) { return {corner_of(cell).x + pitch / 2.0, corner_of(cell).y + pitch / 2.0}; }

/// How many of twenty seeded mazes are refused as `sketch` draws them. An answer must be about as long as the
/// plan's solution.
int count_refused(double least_share, const std::function<void(Canvas&, const Plan&)>& sketch) {
  int refused = 0;
  for (int seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Plan plan = framed_plan(dice);
    Canvas canvas(pitch * plan.columns + 40, pitch * plan.rows + 40, pure_white);
    sketch(canvas, plan);
    try {
      const double length = pitch * (static_cast<double>(plan.solution().size()) - 1);
      const auto found = static_cast<double>(steps(read(encode_png(canvas.image))));
      EXPECT_GE(found, least_share * length);
      EXPECT_LE(found, length + 4);
    } catch (const Error&) {
      ++refused;
    }
  }
  return refused;
}

TEST(PictureDoubts, TakesNoShortCutThroughAWallThatAMarkWasPaintedOver) {
  const auto painted_over = [](Canvas& canvas, const Plan& plan) {
    for (const auto [cell, beyond] : plan.walls)
      canvas.bar(corner_of({std::max(cell.x, beyond.x), std::max(cell.y, beyond.y)}),
                 corner_of({std::min(cell.x, beyond.x) + 1, std::min(cell.y, beyond.y) + 1}), 2, pure_black);
    for (const int i : {0, 1})
      canvas.bar(middle_of(plan.ends[i]), middle_of(plan.ends[i]), pitch + 2, i == 0 ? green : red);
  };
  // A route in pixels cuts the corners.
  EXPECT_GT(count_refused(0.55, painted_over), 0);
}

TEST(PictureDoubts, FollowsThinLinesThatLeadToWideMarks) {
  const auto thin_lines = [](Canvas& canvas, const Plan& plan) {
    for (int i = 0; i < 2 * plan.columns * plan.rows; ++i) {
      const Cell cell{i / 2 % plan.columns, i / 2 / plan.columns};
      const Cell next{cell.x + i % 2, cell.y + 1 - i % 2};
      if (plan.holds(next) && std::ranges::count(plan.walls, Partition{cell, next}) == 0)
        canvas.bar(middle_of(cell), middle_of(next), 2, pure_black);
    }
    for (const int i : {0, 1}) canvas.disc(middle_of(plan.ends[i]), 6, i == 0 ? green : red);
  };
  EXPECT_LE(count_refused(0.9, thin_lines), 5);
}

}  // namespace
}  // namespace gridwalk::test
