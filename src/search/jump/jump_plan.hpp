#pragma once

#include <cstdint>

#include "search/graph/engine.hpp"
#include "search/jump/corner_landmarks.hpp"
#include "search/jump/frontier.hpp"

namespace gridwalk::detail {

/// What is asked of one jump point search. Distances are those of `JumpMetric`.
struct JumpPlan {
  static constexpr std::uint64_t endless = std::uint64_t{1} << 63;

  enum class Aim {
    /// A shortest route. Landmarks only leave out nodes that are on none, so the route is the same without.
    shortest,
    /// The first route found when landmarks order the search. It is shortest or nearly so.
    any_route,
    /// Every jump point that the start leads straight to, left among the frontier's nodes. It needs
    /// landmarks.
    successors,
  };

  Aim aim = Aim::shortest;
  /// A longer route is of no use.
  std::uint64_t most = endless;
  /// Either may be null.
  const CornerLandmarks::Bound* landmarks = nullptr;
  Probe* probe = nullptr;
};

struct JumpArrival {
  Cell goal = {};
  std::uint64_t distance = 0;
  /// The node before the goal, or `Frontier::none` if there is no route.
  Frontier::Index last = Frontier::none;
};

}  // namespace gridwalk::detail
