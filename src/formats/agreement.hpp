#pragma once

// A guess never changes the answer in silence. A reader that is in doubt solves each plausible reading of its
// file, and answers only if they agree. The same route in the other direction agrees, and gets a line.

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "core/messages/hint.hpp"
#include "core/messages/message.hpp"
#include "gridwalk/cell.hpp"

namespace gridwalk::detail {

struct RouteEnds {
  Cell start;
  Cell exit;
};

/// Whether they are the same in either direction, to within `slack` cells along each axis.
[[nodiscard]] inline bool same_ends(RouteEnds a, RouteEnds b, int slack = 0) {
  const auto is_near = [&](Cell p, Cell q) {
    return std::max(std::abs(p.x - q.x), std::abs(p.y - q.y)) <= slack;
  };
  return (is_near(a.start, b.start) && is_near(a.exit, b.exit)) ||
         (is_near(a.start, b.exit) && is_near(a.exit, b.start));
}

/// The line for `Document::notes` where either end could be the start. `taken` is "'D'" or "the gap".
[[nodiscard]] inline Message guessed_start(std::string_view taken, Cell start, Cell exit) {
  return concat(taken, " at ", start, " is taken for the start. To go the other way, say ",
                Hint::cell("from", exit), ' ', Hint::cell("to", start), '.');
}

}  // namespace gridwalk::detail
