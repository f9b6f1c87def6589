#include <gtest/gtest.h>

#include "gridwalk/error.hpp"
#include "render/scene/palette.hpp"
#include "scenes.hpp"

namespace gridwalk::test {
namespace {

using namespace detail;

class Gif : public testing::Test, protected SmallMaze {};

TEST_F(Gif, TheRouteGrowsAStepAFrame) {
  const std::vector<Picture> frames = decode_gif(gif_of(scene, {.scale = 6}));
  ASSERT_EQ(frames.size(), 7U);
  const std::vector<Cell> walked = cells_of(route);
  for (int frame = 0; frame < 7; ++frame) {
    for (int step = 1; step < 6; ++step) {
      EXPECT_EQ(frames[frame].in_cell(walked[step], 6), step <= frame ? colours::route : colours::floor);
    }
  }
}

TEST_F(Gif, EndsOnTheStillPicture) {
  EXPECT_EQ(decode_gif(gif_of(scene, {.scale = 12})).back().pixels,
            decode_png(png_of(scene, {.scale = 12})).pixels);
}

TEST_F(Gif, ShowsTheSearchBeforeTheRoute) {
  scene.explored = [](Cell cell) { return cell.x - 1; };
  const std::vector<Picture> frames = decode_gif(gif_of(scene, {.scale = 6}));
  ASSERT_EQ(frames.size(), 5U + 7U);
  EXPECT_EQ(frames[3].in_cell({5, 1}, 6), colours::floor);
  EXPECT_EQ(frames[4].in_cell({5, 1}, 6), search_colour(1));
  EXPECT_EQ(frames[4].count(colours::route), 0);
}

TEST_F(Gif, TheChildrenLeaveNoCrumbsBehind) {
  const Grid crumbs = grid_of("#######\n##  ###\n### ###\n###  ##\n#######\n");
  route = route_through({{1, 1}, {3, 1}, {3, 3}, {4, 3}});
  scene.kind = Scene::Kind::trail;
  scene.crumbs = &crumbs;
  for (const int scale : {2, 30}) {
    const std::vector<Picture> frames = decode_gif(gif_of(scene, {.scale = scale}));
    ASSERT_EQ(frames.size(), 6U);
    for (int frame = 1; frame < 6; ++frame)
      EXPECT_LT(frames[frame].count(colours::crumb), frames[frame - 1].count(colours::crumb));
    EXPECT_EQ(frames.back().count(colours::crumb), 0);
  }
}

TEST_F(Gif, CloudsDriftAndAWaitTakesAFrame) {
  route = route_through({{1, 1}, {1, 1}, {1, 1}, {3, 1}});
  scene.kind = Scene::Kind::dodge;
  scene.cloud = [](Cell cell, std::int64_t minute) { return cell == Cell{static_cast<int>(minute), 4}; };
  const std::vector<Picture> frames = decode_gif(gif_of(scene, {.scale = 20}));
  ASSERT_EQ(frames.size(), 5U);
  const int left = (frames[0].width - 7 * 20) / 2;
  for (int minute = 0; minute < 5; ++minute) {
    for (int x = 0; x < 7; ++x) {
      EXPECT_EQ(frames[minute].at(left + x * 20 + 10, 18 + 4 * 20 + 10),
                x == minute ? colours::cloud : colours::wall);
    }
  }
}

TEST_F(Gif, AFieldSpreadsFromItsSource) {
  const Grid open(6, 1);
  const std::vector<Picture> frames = decode_gif(gif_of(field_of_columns(open), {.scale = 2}));
  ASSERT_EQ(frames.size(), 5U);
  for (int frame = 0; frame < 4; ++frame) EXPECT_EQ(frames[frame].count(colours::floor), (5 - frame) * 4);
}

TEST_F(Gif, SamplesALongWalkAndKeepsItsEnds) {
  const Grid corridor(3000, 1);
  route = route_through({{0, 0}, {2999, 0}});
  const std::vector<Picture> frames = decode_gif(gif_of({.grid = &corridor, .route = &route}));
  EXPECT_EQ(frames.size(), 240U);
  EXPECT_EQ(frames.front().count(colours::route), 1);
  EXPECT_EQ(frames.back().count(colours::route), 3000);
}

TEST_F(Gif, KeepsARateThatIsNoWholeNumberOfHundredths) {
  const std::vector<Picture> frames = decode_gif(gif_of(scene, {.scale = 2, .fps = 30}));
  int total = 0;
  for (int frame = 0; frame < 6; ++frame) total += frames[frame].delay;
  EXPECT_EQ(total, 20);
  EXPECT_EQ(frames.back().delay, 200);
}

TEST_F(Gif, ABackdropOfManyColoursStaysClose) {
  const Grid open(64, 64);
  Image backdrop{64, 64};
  const auto level = [](int place) { return static_cast<std::uint8_t>(4 * place); };
  for (int i = 0; i < 64 * 64; ++i)
    backdrop.bytes.insert(backdrop.bytes.end(), {level(i % 64), level(i / 64), 90, 255});
  const Picture frame = decode_gif(gif_of({.grid = &open, .backdrop = &backdrop})).at(0);
  for (int i = 0; i < 64 * 64; ++i) {
    ASSERT_NEAR(frame.pixels[i].red, level(i % 64), 16);
    ASSERT_NEAR(frame.pixels[i].green, level(i / 64), 16);
  }
}

TEST_F(Gif, RefusesWhatTheFormatCannotHold) {
  const Grid widest(65'535, 1);
  EXPECT_EQ(decode_gif(gif_of({.grid = &widest})).at(0).width, 65'535);
  const Grid too_wide(65'536, 1);
  EXPECT_THROW(gif_of({.grid = &too_wide}), Error);
  EXPECT_THROW(gif_of(scene, {.fps = 60}), Error);
}

}  // namespace
}  // namespace gridwalk::test
