// Rasters, arrays and JSON: nothing in them is passed over, and numbers mean what their writer meant.

#include <gtest/gtest.h>

#include <cmath>

#include "formats/read_document.hpp"
#include "reading.hpp"
#include "support/files.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

std::string data_file(const std::string& name) {
  return read_file(source_path("tests/fuzz/seeds/text_maze/" + name));
}

TEST(DataFiles, NumbersMatchAtTheFilesPrecision) {
  for (const char* name : {"f32.npy", "f32.asc"}) {
    for (const bool weights : {false, true}) {
      EXPECT_EQ(drawing_of(parse_map(data_file(name), {.wall = {"0.9"}, .weights = weights}).grid),
                ".#..\n.#..\n....\n")
          << name;
    }
  }
  for (const char* name : {"nodata_1e20.asc", "nodata_minus34.asc"}) {
    for (const bool weights : {false, true})
      EXPECT_EQ(drawing_of(parse_map(data_file(name), {.weights = weights}).grid), ".#.\n.#.\n.#.\n") << name;
  }
  EXPECT_EQ(
      drawing_of(parse_map("0.9 0.90000001\n1 1.00000001\n", {.wall = {"0.9", "1"}, .weights = true}).grid),
      "#.\n#.\n");
}

TEST(DataFiles, AWallThatMatchesNothingIsAnError) {
  EXPECT_HAS(map_refusal("0 9 0\n0 9 0\n0 9 0\n", {.wall = {"0.9"}}), "the map has no '0.9'");
  EXPECT_HAS(map_refusal("ncols 3\nnrows 3\n-9999 2 5\n2 2 5\n2 2 5\n", {.wall = {"6"}}),
             "the map has no '6'");
  EXPECT_HAS(map_refusal("1 2 5\n2 2 5\n2 2 5\n", {.wall = {"1", "6"}}), "the map has no '6'");
  EXPECT_EQ(steps("S#E\n...\n", {.options = {.wall = {"#", "X"}}}), 4);
}

TEST(DataFiles, DecimalCommasAreReadUnlessThousandsAreAmongThem) {
  EXPECT_EQ(parse_map(data_file("comma.asc"), {.weights = true}).costs->at({1, 1}), 2.5);
  EXPECT_HAS(map_refusal(data_file("thousands.csv"), {.weights = true}),
             "map:3:9: '1.200' could be in thousands");
  EXPECT_EQ(parse_map("1;1.200\n1;9.5\n", {.weights = true}).costs->at({1, 0}), 1.2);
}

TEST(DataFiles, ASecondTableIsNeverPassedOver) {
  const std::string named = data_file("two.json");
  EXPECT_EQ(steps(named, between({0, 0}, {2, 0})), 4);
  EXPECT_HAS(spelt(maze_of(named, between({0, 0}, {2, 0})).warnings), "map:2:2: this table is not used");
  EXPECT_HAS(map_refusal(R"({"a": [[0,1,0],[0,0,0]], "b": [[0,0,0],[0,0,0]]})"), "one of several");
  const char* with_route = R"({"a": [[0,1,0],[0,0,0]], "route": [[0,0],[0,1],[1,1],[2,1],[2,0]]})";
  EXPECT_TRUE(maze_of(with_route, between({0, 0}, {2, 0})).warnings.empty());
}

TEST(DataFiles, AListThatIsCutShortIsRefused) {
  EXPECT_HAS(map_refusal(data_file("cut.json")), "map:3:1: the file is cut short");
  EXPECT_HAS(map_refusal(R"({"maze": [[0,1,0],[0,0,0],[0,)"), "cut short");
  EXPECT_HAS(map_refusal("[\n\"S#E\",\n\"...\",\n"), "cut short");
  EXPECT_HAS(map_refusal("[0, 1, 0],\n[0, 1, 0],\n[0, 0"), "map:3:1: the file is cut short");
}

TEST(DataFiles, MinusOneIsAnEmptyTileInTiledsCsv) {
  const std::string text = data_file("tiled.csv");
  EXPECT_EQ(steps(text, between({0, 0}, {4, 0})), 8);
  EXPECT_HAS(map_refusal(text), "--read-as tiles or --wall '-1'");
  EXPECT_EQ(drawing_of(parse_map("-1,0,-1\n-1,12,-1\n", {.read_as = "tiles"}).grid), ".#.\n.#.\n");
  EXPECT_HAS(refusal("-1,0,-1\n-1,0,-1\n-1,-1,-1\n", between({0, 0}, {2, 0})), "--wall '0'");
  EXPECT_HAS(map_refusal("-1,-1,-1,-1\n-1,-1,-1,0\n-1,-1,-1,0\n0,0,-1,-1\n"), "either '-1' or '0'");
  EXPECT_EQ(steps("0,-1,0\n0,-1,0\n0,0,0\n", between({0, 0}, {2, 0})), 6);
}

TEST(DataFiles, AnEsriGridKnowsWhereItLies) {
  const Map oblong = parse_map(data_file("dxdy.asc"), {.weights = true});
  EXPECT_EQ(oblong.rules.cell_size, (CellSize{1, 10}));
  EXPECT_EQ(oblong.world->to_point({2, 0}).x, 25);
  EXPECT_EQ(oblong.world->to_point({2, 0}).y, 150);
  const Map square = parse_map("ncols 2\nnrows 1\nxllcenter 100\nyllcenter 200\ncellsize 30\n0 1\n");
  EXPECT_FALSE(square.rules.cell_size);
  EXPECT_EQ(square.world->origin.x, 85);
  EXPECT_EQ(square.world->origin.y, 185);
  EXPECT_HAS(map_refusal("ncols 2\nnrows 1\ncellsize 0\n0 1\n"),
             "map:3:10: 'cellsize' must be a number above 0");
  EXPECT_HAS(map_refusal("ncols 2\nnrows 1\ndx 3\n0 1\n"), "the file has no 'dy'");
}

TEST(DataFiles, PlainNumbersMayBeNegativeOrMissing) {
  const detail::Numbers table = detail::read_numbers({"map", "-1.5,2,3\n4,5,-6\n"});
  EXPECT_EQ(table.width, 3);
  EXPECT_EQ(table.values, (std::vector<double>{-1.5, 2, 3, 4, 5, -6}));
  const std::string raster = data_file("nodata_1e20.asc");
  EXPECT_TRUE(std::isnan(detail::read_numbers({"map", raster}).values[1]));
  EXPECT_THROW((void)detail::read_numbers({"map", "1 2\n3 high\n"}), Error);
}

}  // namespace
}  // namespace gridwalk::test
