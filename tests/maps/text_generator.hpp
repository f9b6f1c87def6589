#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridwalk/cell.hpp"

namespace gridwalk::test {

/// A maze in a file, and what a plain search says of it.
struct GeneratedText {
  std::string kind = {};
  std::string bytes = {};
  /// The symbols that are walls, which a user would know.
  std::vector<std::string> walls = {};
  Cell start = {};
  Cell exit = {};
  /// -1 for no route.
  std::int64_t steps = -1;
  /// Whether the file marks its ends, or has a gap for each.
  bool shows_ends = true;
  bool either_end_starts = false;
};

GeneratedText generate_text(int seed);

}  // namespace gridwalk::test
