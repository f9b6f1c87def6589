#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "formats/read_document.hpp"
#include "reading.hpp"
#include "support/files.hpp"

namespace gridwalk::test {
namespace {

std::int64_t open_cells(const Grid& grid) {
  std::int64_t count = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) count += grid.is_open({x, y}) ? 1 : 0;
  }
  return count;
}

TEST(SharedData, TextMazesHaveTheirKnownAnswers) {
  NEEDS_SHARED_DATA();
  const std::map<std::string, std::int64_t> answers{
      {"baeldung_maze2.txt", 126},   {"buutti_first.txt", 39}, {"cs50style_ragged1.txt", no_route},
      {"csv_SF_25.csv", 96},         {"emoji_solved.txt", 80}, {"matrix_minus1.txt", 11},
      {"box_exercism_6x18.txt", 63}, {"block_emmaze.txt", 94}};
  for (const auto& [name, answer] : answers) {
    const std::string text = read_file(shared_path("text/" + name));
    EXPECT_EQ(steps(text), answer) << name;
    if (answer == no_route) continue;
    EXPECT_EQ(parse_map(text).grid, parse_maze(text).grid) << name;
    EXPECT_EQ(steps(solved(text)), answer) << name << " once solved";
  }
  EXPECT_EQ(steps(read_file(shared_path("text/matrix01_header.in")), between({0, 0}, {4, 5})), 13);
}

TEST(SharedData, MovingAiMapsHaveAnOpenCellForEachPassableCharacter) {
  NEEDS_SHARED_DATA();
  int maps = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_path("movingai"))) {
    if (entry.path().extension() != ".map") continue;
    const std::string text = read_file(entry.path());
    const auto passable = std::count_if(text.begin(), text.end(),
                                        [](char cell) { return cell == '.' || cell == 'G' || cell == 'S'; });
    EXPECT_EQ(open_cells(parse_map(text).grid), passable) << entry.path();
    ++maps;
  }
  EXPECT_GT(maps, 0);
}

TEST(SharedData, RosMapsHaveTheirKnownCounts) {
  NEEDS_SHARED_DATA();
  const std::map<std::string, std::string> counts{
      {"depot/depot", "179481 free, 5947 occupied, 0 unknown"},
      {"tb3_sandbox/tb3_sandbox", "7903 free, 870 occupied, 138683 unknown"},
      {"warehouse/warehouse", "1422292 free, 30951 occupied, 230801 unknown"},
      {"nav2_testmap/testmap", "71 free, 29 occupied, 0 unknown"}};
  for (const auto& [name, count] : counts) {
    const detail::Document document =
        detail::read_document(detail::read_input(shared_path("ros/" + name + ".yaml")), {});
    EXPECT_HAS(spelt(document.findings), count);
    EXPECT_EQ(open_cells(document.map.grid), std::stoll(count)) << name;
  }
}

TEST(SharedData, ARosMapIsTheSameInEveryPictureFormat) {
  NEEDS_SHARED_DATA();
  const std::string stem = shared_path("ros/nav2_testmap/testmap");
  for (const char* extension : {".pgm", ".bmp"}) {
    std::string yaml = read_file(stem + ".yaml");
    yaml.replace(0, yaml.find('\n'), "image: " + stem + extension);
    EXPECT_EQ(parse_map(yaml).grid, read_map(stem + ".yaml").grid) << extension;
  }
}

}  // namespace
}  // namespace gridwalk::test
