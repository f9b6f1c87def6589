#include <gtest/gtest.h>

#include "scenes.hpp"

namespace gridwalk::test {
namespace {

using namespace detail;

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

Picture embedded_in(const std::string& svg) {
  const std::size_t begin = svg.find("base64,") + 7;
  return decode_png(decode_base64(svg.substr(begin, svg.find('"', begin) - begin)));
}

class Svg : public testing::Test, protected SmallMaze {};

TEST_F(Svg, TheCheckForWellFormedTextCatchesFaults) {
  EXPECT_TRUE(is_well_formed_xml("<a b=\"1\"><c/>&lt;</a>\n"));
  for (const char* text : {"<a><b></a>\n", "<a>&</a>\n", "<a b=1/>\n", "<a>\x1b</a>\n", "<a/><a/>\n"}) {
    EXPECT_FALSE(is_well_formed_xml(text)) << text;
  }
}

TEST_F(Svg, TheRouteIsOneLineThroughTheMiddlesOfItsCells) {
  const std::string svg = svg_of(scene, {.scale = 10});
  EXPECT_TRUE(is_well_formed_xml(svg));
  EXPECT_TRUE(has(svg, "viewBox=\"0 0 70 50\""));
  EXPECT_TRUE(has(svg, "d=\"M15 15L35 15L35 35L55 35\""));
  EXPECT_TRUE(has(svg, "M0 0h70v10h-70z")) << "the top wall";
}

TEST_F(Svg, EveryKindOfSceneIsWellFormed) {
  scene.cloud = [](Cell cell, std::int64_t) { return cell.x == 2; };
  scene.crumbs = &grid;
  scene.stops = {{3, 2}};
  for (const auto kind :
       {Scene::Kind::trail, Scene::Kind::dodge, Scene::Kind::forecast, Scene::Kind::field}) {
    scene.kind = kind;
    if (kind == Scene::Kind::forecast) scene.value = [](Cell cell) { return cell.x - 1; };
    for (const int scale : {1, 40}) EXPECT_TRUE(is_well_formed_xml(svg_of(scene, {.scale = scale})));
  }
}

TEST_F(Svg, TextStaysText) {
  scene = field_of_columns(grid);
  scene.unit = "</text><script>a&b\x1b\xff";
  const std::string svg = svg_of(scene);
  EXPECT_TRUE(is_well_formed_xml(svg));
  EXPECT_TRUE(has(svg, "&lt;/text&gt;&lt;script&gt;a&amp;b"));
  EXPECT_FALSE(has(svg, "\xff"));
}

TEST_F(Svg, EmbedsABackdropAsItIs) {
  // Files of many lengths meet each way that base 64 can end.
  for (int width = 1; width < 12; ++width) {
    const Grid open(width, 1);
    Image backdrop{width, 1};
    for (int i = 0; i < 4 * width; ++i)
      backdrop.bytes.push_back(static_cast<std::uint8_t>(i % 4 == 3 ? 255 : i * 37));
    const Picture picture = embedded_in(svg_of({.grid = &open, .backdrop = &backdrop}));
    for (int x = 0; x < width; ++x) EXPECT_EQ(picture.at(x, 0), backdrop.at(x, 0));
  }
}

TEST_F(Svg, EmbedsTheGroundOfAHugeMap) {
  const Grid huge(1200, 1000);
  const std::string svg = svg_of({.grid = &huge});
  EXPECT_TRUE(is_well_formed_xml(svg));
  EXPECT_EQ(embedded_in(svg).width, 1200);
}

}  // namespace
}  // namespace gridwalk::test
