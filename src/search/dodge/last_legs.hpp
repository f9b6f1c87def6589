#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwalk/route.hpp"
#include "search/dodge/reach.hpp"

namespace gridwalk::detail {

/// The end of a walk: from a cell of `stage`, by way of the remaining stops, to `exit`. With no legs, the
/// stage holds the exit itself.
struct Ending {
  int stage = 0;
  Cell exit;
  std::vector<Route> legs = {};
  std::int64_t minutes = 0;
};

/// The quickest ending from `reach` once nothing moves any more, when what is left is an ordinary maze.
/// `open` is its floor. The walker must not already be able to be out.
[[nodiscard]] std::optional<Ending> last_legs(const Grid& open, const Reach& reach,
                                              std::span<const Cell> stops, std::span<const Cell> exits);

}  // namespace gridwalk::detail
