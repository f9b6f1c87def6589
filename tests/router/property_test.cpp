#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "trial.hpp"

namespace gridwalk::test {
namespace {

TEST(Property, AnyRulesOnAnyMapMatchDijkstraBetweenEdits) {
  EXPECT_TRUE(rc::check([] {
    const auto options = *rc::gen::resize(100, rc::gen::inRange(0U, 1U << option_count));
    const int width = *rc::gen::inRange(1, 24);
    const int height = *rc::gen::inRange(1, 24);
    Trial trial(options, width, height, *rc::gen::arbitrary<unsigned>());
    for (int round = 0; round < 3; ++round) {
      RC_ASSERT(trial.race_route().empty());
      RC_ASSERT(trial.race_questions().empty());
      trial.edit(round + 1);
    }
    RC_ASSERT(trial.race_field().empty());
  }));
}

}  // namespace
}  // namespace gridwalk::test
