// A small picture of each kind that is easy to misread.

#include <gtest/gtest.h>

#include <cmath>

#include "core/messages/hint.hpp"
#include "formats/pictures/picture_maze.hpp"
#include "pictures/marking.hpp"
#include "support/files.hpp"

namespace gridwalk::test {
namespace {

detail::Document read_example(const std::string& name, detail::Request request = {}) {
  request.needs_ends = true;
  return detail::read_picture_maze({name, read_file(source_path("tests/pictures/examples/" + name))},
                                   request);
}

struct Example {
  std::string name;
  Cell start;
  Cell exit;
  std::int64_t steps = 0;
};

TEST(ExamplePictures, AreSolvedBetweenTheirOwnEnds) {
  const std::vector<Example> examples{
      {"adjacent_marks.png", {38, 42}, {46, 42}, 8},
      {"adjacent_marks_open.png", {110, 114}, {118, 114}, 8},
      {"frameless_blocks.png", {6, 6}, {126, 126}, 388},
      {"frameless_lines.png", {12, 12}, {156, 132}, 488},
      {"frameless_pixels.png", {0, 0}, {10, 10}, 76},
      {"ink_grey_backdrop.png", {84, 24}, {180, 216}, 653},
      {"ink_grid_lines.png", {13, 13}, {253, 205}, 786},
      {"light_walls_photo.jpg", {54, 24}, {234, 264}, 855},
      {"light_walls_ringed_marks.png", {42, 42}, {210, 162}, 512},
      {"lossless.webp", {66, 30}, {162, 174}, 430},
      {"lossy.webp", {42, 30}, {186, 198}, 582},
      {"outlined_marks.png", {66, 42}, {210, 162}, 506},
      {"padded.jpg", {11, 4}, {107, 83}, 261},
      {"pale_walls_black_title.png", {90, 30}, {186, 174}, 495},
      {"pen_gap.png", {114, 42}, {162, 174}, 490},
      {"pen_gap_inner.png", {90, 30}, {162, 198}, 469},
      {"pen_gap_unmarked.png", {90, 30}, {138, 174}, 416},
      {"phone_scan_header.jpg", {11, 4}, {107, 83}, 261},
      {"photo_desk_things.jpg", {120, 60}, {168, 204}, 719},
      {"plain.gif", {42, 30}, {162, 222}, 746},
      {"sampled_4x2.jpg", {11, 4}, {107, 83}, 262},
      {"stray_dot.png", {114, 30}, {162, 222}, 682},
      {"stray_tick_on_wall.png", {42, 30}, {138, 174}, 746},
  };
  for (const Example& example : examples) {
    const std::optional<Route> route = escape(read_example(example.name).map);
    ASSERT_TRUE(route) << example.name;
    const auto away = [](Cell a, Cell b) { return std::hypot(a.x - b.x, a.y - b.y); };
    EXPECT_LE(away(route->front(), example.start), 7) << example.name;
    EXPECT_LE(away(route->back(), example.exit), 7) << example.name;
    EXPECT_NEAR(route->steps(), example.steps, 4) << example.name;
  }
}

TEST(ExamplePictures, HaveNoRouteBetweenSealedMarks) {
  EXPECT_FALSE(escape(read_example("ink_sealed_marks.png").map));
}

TEST(ExamplePictures, TakeTheDarkAsFloorWhenTheEndsAreNamedOnIt) {
  const detail::Request request{.from = Cell{42, 42}, .to = {{186, 186}}};
  EXPECT_EQ(escape(read_example("light_walls_named_ends.png", request).map)->steps(), 600);
}

TEST(ExamplePictures, DoNotSwapWallAndFloorForEndsThatMissedTheFloor) {
  try {
    read_example("ink_leader_lines.png", {.from = Cell{20, 20}, .to = {{188, 164}}});
    FAIL();
  } catch (const Error& error) {
    EXPECT_TRUE(error.cause().starts_with("the start 20,20 is in a wall")) << error.cause();
  }
}

TEST(ExamplePictures, AskForTheEndsOfAClosedMaze) {
  try {
    read_example("ink_leader_lines.png");
    FAIL();
  } catch (const Error& error) {
    const std::vector<detail::Request> advice = follow_hints(error, {}, {Cell{32, 32}, Cell{176, 152}});
    ASSERT_EQ(advice.size(), 1);
    EXPECT_GT(escape(read_example("ink_leader_lines.png", advice[0]).map)->steps(), 264);
  }
}

TEST(ExamplePictures, SayWhichRulesChoseTheWallsAndTheEnds) {
  std::string findings;
  for (const auto& finding : read_example("pen_gap_inner.png").findings)
    findings += detail::Message(finding).spell() + '\n';
  EXPECT_NE(findings.find("1 narrow break closed"), std::string::npos) << findings;
  EXPECT_NE(findings.find("ends: the two gaps in the outer wall"), std::string::npos) << findings;
}

}  // namespace
}  // namespace gridwalk::test
