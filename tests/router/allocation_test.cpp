// Counts this program's allocations by replacing operator new.

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>
#include <random>

#include "gridwalk/router.hpp"
#include "reference.hpp"
#include "support/grids.hpp"

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

// A sanitizer brings an operator new of its own.
#ifndef GRIDWALK_SANITIZED
void* operator new(std::size_t size) {
  ++allocations;
  void* const block = std::malloc(size + 1);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
#endif

namespace gridwalk::test {
namespace {

/// The allocations of a second pass of queries and edits, between one and several ends.
std::size_t allocations_once_warm(const Rules& rules, bool has_costs) {
  Grid grid = random_grid(65, 49, rules.radius > 0 ? 0.06 : 0.36, 1);
  const int pitch = rules.thin_walls ? 2 : 1;
  const Costs costs{65 / pitch, 49 / pitch, 1.5};
  const std::vector<Cell> open = Reference(grid, nullptr, rules).open_cells();
  Router router = has_costs ? Router{grid, costs, rules} : Router{grid, rules};
  const auto pass = [&] {
    std::mt19937 random{1};
    const auto some = [&](std::size_t count) {
      return std::span{open}.subspan(random() % (open.size() - count), count);
    };
    for (int i = 0; i < 60; ++i) {
      static_cast<void>(router.find(some(1)[0], some(1)[0]));
      static_cast<void>(router.find(some(2), some(1 + i % 12)));
      const Cell door{i, 24};
      grid.set_open(door, !grid.is_open(door));
      grid.set_open(door, !grid.is_open(door));
    }
  };
  pass();
  const std::size_t before = allocations;
  pass();
  return allocations - before;
}

TEST(Allocation, NoneOnceWarm) {
  if (allocations == 0) GTEST_SKIP() << "allocations are not counted under a sanitizer";
  EXPECT_EQ(allocations_once_warm({}, false), 0U);
  EXPECT_EQ(allocations_once_warm({.moves = Moves::eight}, false), 0U);
  EXPECT_EQ(allocations_once_warm({.moves = Moves::eight, .cut_corners = CutCorners::one}, false), 0U);
  EXPECT_EQ(allocations_once_warm({.moves = Moves::eight, .nearest = true}, true), 0U);
  EXPECT_EQ(allocations_once_warm({.radius = 1, .nearest = true, .smooth = true}, false), 0U);
  EXPECT_EQ(allocations_once_warm({.fewest_turns = true, .thin_walls = true}, true), 0U);
}

}  // namespace
}  // namespace gridwalk::test
