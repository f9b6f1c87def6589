#pragma once

// A plain search over (cell, stops made, minute), and a referee for routes. Neither uses the library's idea
// of where an obstacle is.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridwalk/dodge.hpp"

namespace gridwalk::test {

/// Where an obstacle is at a minute, and the cell that it stepped from, if it did.
struct Sighting {
  Cell cell;
  std::optional<Cell> from = {};
};

struct Puzzle {
  Grid floor;
  Cell start;
  std::vector<Cell> exits;
  DodgeRules rules = {};
  std::function<std::vector<Sighting>(std::int64_t)> obstacles = {};
  /// From `settles` on, the obstacles repeat every `period` minutes.
  std::int64_t settles = 0;
  std::int64_t period = 1;
};

/// The minutes that the quickest way takes.
std::optional<std::int64_t> plain_minutes(const Puzzle& puzzle);

/// The first rule that `route` breaks, or nothing.
std::string fault_in(const Route& route, const Puzzle& puzzle);

}  // namespace gridwalk::test
