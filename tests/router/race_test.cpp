// The router against plain Dijkstra, on seeded random maps.

#include <gtest/gtest.h>

#include "trial.hpp"

namespace gridwalk::test {
namespace {

TEST(Race, EveryCombinationOfRulesMatchesDijkstra) {
  for (unsigned options = 0; options < 1U << option_count; ++options) {
    if (is_refused(options)) continue;
    Trial trial(options, 5 + options % 7, 5 + options % 5, options);
    for (int query = 0; query < 3; ++query) ASSERT_EQ(trial.race_route(), "") << "options " << options;
    ASSERT_EQ(trial.race_field(), "") << "options " << options;
  }
}

TEST(Race, EveryPairOfRulesFollowsEdits) {
  std::uint64_t seed = 0;
  for (int first = 0; first < option_count; ++first) {
    for (int second = first; second < option_count; ++second) {
      const unsigned options = 1U << first | 1U << second;
      if (is_refused(options)) continue;
      Trial trial(options | ((options & cut_corners) != 0 ? eight : 0U), 12, 10, ++seed);
      for (int query = 0; query < 20; ++query) {
        ASSERT_EQ(trial.race_route(), "") << "seed " << seed << ", query " << query;
        // The last burst is more than a grid's history holds.
        trial.edit(query == 17 ? 300 : query % 4);
      }
      ASSERT_EQ(trial.race_field(), "") << "seed " << seed;
    }
  }
}

TEST(Race, HoldsOnBothSidesOfAWordBoundary) {
  std::uint64_t seed = 0;
  for (const int width : {1, 2, 31, 63, 64, 65, 128, 131}) {
    for (const unsigned options :
         {0U, eight | 0U, nearest | eight | cut_corners, radius | nearest, costs | eight}) {
      ++seed;
      Trial trial(options, width, 1 + static_cast<int>(seed % 9), seed);
      for (int query = 0; query < 4; ++query) {
        ASSERT_EQ(trial.race_route(), "") << "seed " << seed;
        ASSERT_EQ(trial.race_field(), "") << "seed " << seed;
        trial.edit(5);
      }
    }
  }
}

TEST(Race, FieldsOfStepsMatchOnOpenAndCrowdedMaps) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Trial trial(seed % 2 == 0 ? 0U : several_ends, 55 + static_cast<int>(seed) * 2, 14, seed);
    ASSERT_EQ(trial.race_field(), "") << "seed " << seed;
  }
}

}  // namespace
}  // namespace gridwalk::test
