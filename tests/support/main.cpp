#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // Property tests draw the same cases on every run, unless the caller sets another seed.
  setenv("RC_PARAMS", "seed=1", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
