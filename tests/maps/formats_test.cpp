// The formats of particular programs and courses.

#include <gtest/gtest.h>

#include <cmath>
#include <cstring>

#include "reading.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

using namespace std::string_literals;

TEST(SoLong, CoinsAreFloorAndALongWallIsNoHeader) {
  const char* text =
      "11111111111111111111111\n"
      "1CCCCCCCCCCCCCCCCCCCCC1\n"
      "1P1111111111111111111E1\n"
      "11111111111111111111111\n";
  EXPECT_EQ(steps(text), 22);
  EXPECT_HAS(spelt(maze_of(text).findings), "legend: that of so_long");
}

TEST(SoLong, AnEnemyIsADoubtOnlyInTheWay) {
  const char* aside =
      "1111111\n"
      "1P0C0E1\n"
      "100G001\n"
      "1111111\n";
  EXPECT_EQ(steps(aside), 4);
  EXPECT_HAS(spelt(maze_of(aside).warnings), "map:3:4: 'G' could be wall or floor");
  const char* between =
      "1111111\n"
      "1P0G0E1\n"
      "100C001\n"
      "1111111\n";
  EXPECT_HAS(refusal(between), "cannot tell what 'G' is");
  EXPECT_EQ(steps(between, {.options = {.wall = {"1"}}}), 4);
  EXPECT_EQ(steps(between, {.options = {.wall = {"1", "G"}}}), 6);
}

TEST(Cub3d, StartsAtThePlayerWhicheverWayHeFacesAndBlocksTheVoid) {
  const std::string text =
      "NO ./n.xpm\nF 220,100,0\n\nSO ./s.xpm\nWE ./w.xpm\nEA ./e.xpm\nC 225,30,0\n\n"
      "  1111111\n"
      "111E0 001\n"
      "100000011\n"
      "11111111\n";
  EXPECT_EQ(steps(text, {.to = {{6, 1}}}), 5);
  EXPECT_HAS(refusal(text), "--to X,Y");
}

TEST(Sokoban, BoxesAreFloorAndNoExit) {
  const char* text =
      "; 1\n\n"
      "#######\n"
      "#@ $ .#\n"
      "#     #\n"
      "#######\n"
      "Title: One\n";
  EXPECT_HAS(refusal(text), "no exit");
  EXPECT_EQ(steps(text, {.to = {{5, 1}}}), 4);
  EXPECT_HAS(spelt(maze_of(text, {.to = {{5, 1}}}).warnings), "--wall '$'");
  EXPECT_EQ(steps(text, {.options = {.wall = {"$"}}, .to = {{5, 1}}}), 6);
}

std::string esri(std::string_view values) {
  return "NCOLS 3\nnrows   2\nxllcorner 0.5\nyllcorner -7\ncellsize 30\nNODATA_value -9999\n" +
         std::string(values);
}

TEST(Esri, NoDataIsWallWhereverTheLinesBreak) {
  for (const char* values :
       {"1 -9999 1\n1 1 1\n", "0 1 0\n0 0 0\n", " 7.5 -9999.0\n7.5 7.5\n7.5 7.5", "0 -9999 0 0 0 0"})
    EXPECT_EQ(steps(esri(values), between({0, 0}, {2, 0})), 4) << values;
}

TEST(Esri, ValuesAreCostsOnRequest) {
  const std::string text = esri("2.5 -9999 3\n4 5 6\n");
  const Map map = parse_map(text, {.weights = true});
  EXPECT_EQ(drawing_of(map.grid), ".#.\n...\n");
  EXPECT_EQ(map.costs->at({0, 0}), 2.5);
  EXPECT_HAS(map_refusal(text), "could be costs");
}

TEST(Esri, HoldsTheValuesAgainstTheHeader) {
  EXPECT_HAS(map_refusal(esri("0 0 0\n0 0\n")), "map:8:1: the file ends after 5 values");
  EXPECT_HAS(map_refusal(esri("0 0 0\n0 0 0 1\n")), "map:8:7: the header says 2 rows of 3");
  EXPECT_HAS(map_refusal("ncols 99999\nnrows 99999\n0\n"), "past the limit");
  EXPECT_HAS(map_refusal("ncols 2\n0 0\n"), "no 'nrows'");
}

template <class Value>
std::string npy(const std::string& type, std::vector<Value> values, const std::string& shape = "2, 3",
                const char* by_columns = "False") {
  const std::string header =
      "{'descr': '" + type + "', 'fortran_order': " + by_columns + ", 'shape': (" + shape + "), }\n";
  std::string data(values.size() * sizeof(Value), '\0');
  std::memcpy(data.data(), values.data(), data.size());
  return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + data;
}

TEST(Npy, ReadsEveryTypeAndOrder) {
  for (const std::string& bytes :
       {npy<std::int64_t>("<i8", {0, 1, 0, 0, 0, 0}), npy<std::int8_t>("|i1", {0, -1, 0, 0, 0, 0}),
        npy<std::uint8_t>("|b1", {0, 0, 1, 0, 0, 0}, "2, 3", "True"),
        npy<std::uint16_t>(">u2", {0, 256, 0, 0, 0, 0}), npy<float>("<f4", {0, 1, -0.0F, 0, 0, 0}, "1, 2, 3"),
        npy<std::uint16_t>("<f2", {0, 0x3C00, 0, 0, 0, 0}),
        npy<char32_t>("<U1", {U'.', U'█', U'.', U'.', U'.', U'.'})}) {
    EXPECT_EQ(drawing_of(parse_map(bytes).grid), ".#.\n...\n") << bytes.substr(10, 20);
  }
  const Map map = parse_map(npy<double>("<f8", {0.1, HUGE_VAL, 1, 1, 1, 1}), {.weights = true});
  EXPECT_EQ(drawing_of(map.grid), ".#.\n...\n");
  EXPECT_EQ(map.costs->at({0, 0}), 0.1);
}

TEST(Npy, RefusesWhatIsNoTable) {
  EXPECT_HAS(map_refusal(npy<char>("|O", {0})), "Python objects");
  EXPECT_HAS(map_refusal(npy<char>("|u1", {0}, "2, 2, 3")), "the shape (2, 2, 3)");
  EXPECT_HAS(map_refusal(npy<char>("|u1", {0}, "9000, 9000")), "cut short");
  EXPECT_HAS(map_refusal(npy<char>("|u1", {0}, "99999999999, 99999999999")), "past the limit");
  EXPECT_HAS(map_refusal(npy<char>("|i1", {1, 1, 1, 1, -4, 1}), {.weights = true}),
             "map:2:2: a cost must be");
}

TEST(Json, ReadsRowsHoweverTheyAreIndented) {
  EXPECT_EQ(solved("[\n [\n  0,\n  1,\n  0\n ],\n [0, 0,\n  0]\n]\n", between({0, 0}, {2, 0})),
            "[\n [\n  8,\n  1,\n  8\n ],\n [8, 8,\n  8]\n]\n");
  EXPECT_EQ(steps(R"({"maze": [{"row": ["S", "wall", "E"]}, {"row": ["path", "path", "path"]}]})"), 4);
  EXPECT_HAS(map_refusal("[\n[\n0,\n0,\n0\n],\n[\n0,\n0\n]\n]"), "this row has 2 cells");
}

TEST(Json, RefusesWhatIsNoSingleTable) {
  EXPECT_HAS(map_refusal("[[[0,1,0],[0,0,0]], [[0,0,0],[0,1,0]]]"), "one of several");
  EXPECT_HAS(map_refusal(R"([[{"wall": true}, {"wall": false}]])"), "no table of cells");
}

TEST(Json, GapsAreTheEndsOnlyIfItsOwnEndsAgree) {
  const std::string grid = R"("grid": [[1,0,1,1],[1,0,0,1],[1,1,0,1]]})";
  EXPECT_EQ(parse_maze(R"({"start": [2, 2], "goal": [0, 1], )" + grid).start, (Cell{2, 2}));
  EXPECT_HAS(refusal(R"({"start": {"row": 1, "col": 1}, )" + grid), "--from");
}

TEST(WallBits, ReadsHexDigitsWithTheirEnds) {
  const std::string rows = "BD3\nC56\n\n";
  EXPECT_EQ(solved(rows + "0,0\n1,0\nSEENW\n"),
            "+---+---+---+\n"
            "| S | Eoooo |\n"
            "+ o +---+ o +\n"
            "| ooooooooo |\n"
            "+---+---+---+\n");
  EXPECT_EQ(parse_maze(rows + "0,0\n0,1\nSEENW\n").exits, (std::vector<Cell>{{1, 0}}));
  EXPECT_HAS(refusal("B93\nC56\n\n0,0\n1,0\nSEENW\n"), "map:1:2: cells 1,0 and 1,1 disagree: 1,1 has a wall");
}

TEST(WallBits, ARowWithASlipIsRefusedWhereItIs) {
  const std::string rest = "D552\nD556\n\n0,0\n0,1\nEEESWWW\n";
  EXPECT_EQ(steps("D553\nD552\n" + rest), 7);
  EXPECT_EQ(steps("4\nD553\nD552\n" + rest), 7);
  EXPECT_HAS(refusal("DG53\nD552\n" + rest), "map:1:2: a cell's walls must be a hex digit");
  EXPECT_HAS(refusal("D553\nD5G2\n" + rest), "map:2:3: a cell's walls must be a hex digit");
  EXPECT_HAS(refusal("D53\nD552\n" + rest), "map:1:4: this row has 3 cells");
  EXPECT_HAS(refusal("D553\nD52\n" + rest), "map:2:4: this row has 3 cells");
}

TEST(WallBits, AShortFirstRowIsNoHeader) {
  EXPECT_HAS(refusal("D5\nD5552\nD5556\n\n0,0\n0,1\nEEEESWWWW\n"), "map:1:3: this row has 2 cells");
  EXPECT_HAS(refusal("13,5,\n13,5,5,2\n13,5,5,2\n13,5,5,6\n", between({0, 0}, {0, 1})),
             "the header says 13 5");
}

TEST(WallBits, RowsOfOneLetterAreFloor) { EXPECT_EQ(steps("wwcccc\nwSwwcw\nwcwwEw\ncccccc\ncccccc\n"), 6); }

TEST(WallBits, WorksOutWhichBitIsWhichWall) {
  // Doors, as north 1, south 2, east 4 and west 8.
  EXPECT_EQ(steps("2,4,10\n5,12,9\n", between({0, 0}, {1, 0})), 5);
  EXPECT_EQ(steps("[[11, 13, 3], [12, 5, 6]]", between({0, 0}, {1, 0})), 5);
}

TEST(WallBits, ReadsALineACell) {
  const std::string pyamaze =
      "  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",0,0,0,1\n\"(2, 2)\",0,1,1,0\n";
  EXPECT_EQ(steps(pyamaze, between({0, 0}, {1, 0})), 3);
  EXPECT_HAS(map_refusal(pyamaze + "\"(2, 2)\",0,1,1,0\n"), "map:6:1: this cell is on line 5 too");
  EXPECT_HAS(map_refusal(pyamaze + "\"(90000, 90000)\",0,1,1,0\n"), "the file gives only 5");
  EXPECT_HAS(map_refusal(pyamaze + "\"(3, 1)\",0,2,1,0\n"), "map:6:1: expected a cell");

  const std::string mouse =
      "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 1 0 1 1\n1 1 1 0 1 0\n2 0 1 0 1 0\n2 1 1 0 1 0\n3 0 0 1 1 0\n";
  EXPECT_EQ(steps(mouse + "3 1 1 1 0 0\n", between({0, 1}, {1, 1})), 7);
  EXPECT_HAS(map_refusal(mouse + "3 1 1 1 1 0\n"), "map:7:1: cells 3,1 and 3,0 disagree");
  EXPECT_FALSE(parse_map("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 1 0 1 1\n1 1 1 0 1 0\n").rules.thin_walls);
}

TEST(Foreign, IsRefusedByName) {
  EXPECT_HAS(map_refusal("<?xml version=\"1.0\"?>\n<svg><line/></svg>"), "an SVG drawing. Save it as a PNG");
  EXPECT_HAS(map_refusal("%PDF-1.7\n"), "a PDF");
  EXPECT_HAS(map_refusal("PK\3\4\0\0xl/workbook.xml"s), "a spreadsheet");
  EXPECT_HAS(map_refusal("PK\3\4\0\0"s), "a zip");
}

}  // namespace
}  // namespace gridwalk::test
