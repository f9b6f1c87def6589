#include <gtest/gtest.h>

#include <array>
#include <cstdio>
#include <map>
#include <numeric>

#include "formats/pictures/image_reader.hpp"
#include "pictures/marking.hpp"

namespace gridwalk::test {
namespace {

using Counts = std::array<int, 4>;

TEST(GeneratedPictures, AreTheSameWithEveryCompiler) {
  // A speck, a backdrop, a title and a border.
  for (const auto& [seed, sum] : {std::pair(14, 8599784), {31, 21529595}, {75, 41053968}, {76, 14995491}}) {
    const std::vector<std::uint8_t> bytes = detail::read_image({"in", generate_picture(seed).bytes}).bytes;
    EXPECT_EQ(std::accumulate(bytes.begin(), bytes.end(), 0), sum) << seed;
  }
}

TEST(GeneratedPictures, AreSolvedOrRefusedWithHintsThatWork) {
  constexpr int count = sanitized ? 10 : 200;
  int right = 0;
  for (int seed = 0; seed < count; ++seed) {
    const GeneratedPicture picture = generate_picture(seed);
    const Marking marking = mark_reading(picture);
    SCOPED_TRACE(testing::Message() << seed << ' ' << testing::PrintToString(picture.traits) << ' '
                                    << marking.remark);
    EXPECT_NE(marking.grade, Marking::Grade::wrong);
    EXPECT_FALSE(marking.hint_failed);
    right += marking.grade == Marking::Grade::right ? 1 : 0;
  }
  EXPECT_GE(right, count * 9 / 10);
}

TEST(GeneratedPictures, WithATwistAreSolvedOrRefusedWithHintsThatWork) {
  constexpr int count = sanitized ? 1 : 10;
  for (int twist = 1; twist <= twist_count; ++twist) {
    int right = 0;
    for (int seed = 1000 * twist; seed < 1000 * twist + count; ++seed) {
      const GeneratedPicture picture = generate_picture(seed, static_cast<Twist>(twist));
      const Marking marking = mark_reading(picture);
      EXPECT_NE(marking.grade, Marking::Grade::wrong) << seed << ' ' << marking.remark;
      right +=
          marking.grade <= (static_cast<Twist>(twist) == Twist::ornament ? Marking::Grade::right_with_hint
                                                                         : Marking::Grade::right);
    }
    EXPECT_GE(right, count * 6 / 10) << twist;
  }
}

TEST(GeneratedPictures, OfRareKindsAreSolvedAtOnceOrWithAHint) {
  const std::map<std::string, int> seeds{{"a gap that moves with the threshold", 749},
                                         {"a speck beside a small mark", 1092},
                                         {"a small round maze with its ends in the gaps", 1151},
                                         {"a ruling that seals the floor at one threshold", 1259},
                                         {"a smeared mark beside another, by a gap", 1477},
                                         {"skips in short walls with no frame", 1683},
                                         {"grey walls on a black backdrop", 1927},
                                         {"ends named on the rim of a maze with no frame", 6514},
                                         {"a round mark that nearly fills its sealed room", 7939},
                                         {"a mark that only a second threshold shows", 2855},
                                         {"squared paper in a wide margin", 2727},
                                         {"a title that touches the page's border", 15583},
                                         {"a black border round coloured walls", 14970},
                                         {"a mark on a blue ruling", 11551},
                                         {"marks among the fringes of yellow walls", 12143},
                                         {"two dull marks that touch", 12594},
                                         {"light blocks with a mark that would be on a post", 15273},
                                         {"pale walls and a speck on a desk", 4758},
                                         {"coloured walls among things on a desk", 3244},
                                         {"outlined marks on a photographed ruling", 443},
                                         {"an outlined mark and a tick in a photograph", 8267},
                                         {"touching marks between hairlines", 5140},
                                         {"pale walls with a skip, inside a border", 2227},
                                         {"a round maze with few walls", 102546},
                                         {"a wall that nearly touches the backdrop", 202580},
                                         {"a piece of wall between a gap and a skip", 100691},
                                         {"an outer wall with a loose comb for one side", 101636},
                                         {"arrows on a page with a backdrop", 201046},
                                         {"a thing on the desk, and one mark", 102220},
                                         {"a hairline beside a mark that fills its cell", 100297},
                                         {"a pale wall beside such a mark", 301267},
                                         {"a faint tick across a slanting wall", 100975},
                                         {"outlined marks that nearly fill the corridor", 202541},
                                         {"marks strung on the fringe of a yellow wall", 102522},
                                         {"a speck in the middle of a corridor", 401069},
                                         {"a smeared green mark that touches a red one", 301418}};
  for (const auto& [kind, seed] : seeds) {
    if (sanitized && seed % 5 != 0) continue;
    const Marking marking = mark_reading(generate_picture(seed));
    EXPECT_LE(marking.grade, Marking::Grade::right_with_hint) << kind << ": " << marking.remark;
    EXPECT_FALSE(marking.hint_failed) << kind;
  }
}

TEST(GeneratedPictures, AreMarkedWrongForARouteThroughAWall) {
  int caught = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const GeneratedPicture picture = generate_picture(seed);
    Map map{.grid = picture.floor, .start = picture.ends[0], .exits = {picture.ends[1]}};
    EXPECT_EQ(mistake_in(map, picture), "") << seed;
    map.grid = Grid(picture.floor.width(), picture.floor.height());
    caught += mistake_in(map, picture).empty() ? 0 : 1;
  }
  EXPECT_GE(caught, 8);
}

/// The figures of docs/pictures.md, from seeds that the reader was not tuned on.
TEST(GeneratedPictures, DISABLED_Survey) {
  std::map<std::string, Counts> counts;
  int failed_hints = 0;
  for (int i = 0; i < 3000 + 30 * twist_count; ++i) {
    const auto twist = static_cast<Twist>(i < 3000 ? 0 : 1 + i % twist_count);
    const GeneratedPicture picture = generate_picture(500'000 + i, twist);
    const Marking marking = mark_reading(picture);
    if (twist != Twist::none) {
      ++counts[picture.traits.back()][static_cast<int>(marking.grade)];
      continue;
    }
    for (const std::string& trait : picture.traits) ++counts[trait][static_cast<int>(marking.grade)];
    failed_hints += marking.hint_failed ? 1 : 0;
  }
  std::printf("%-14s right, with a hint, refused, wrong\n", "");
  for (const auto& [trait, of] : counts)
    std::printf("%-14s %5d %5d %5d %5d\n", trait.c_str(), of[0], of[1], of[2], of[3]);
  std::printf("%d refusals had a hint that led to another\n", failed_hints);
  EXPECT_GE(counts["no-twist"][0], 2850);
}

}  // namespace
}  // namespace gridwalk::test
