#pragma once

#include <array>

#include "core/compass.hpp"

namespace gridwalk::detail::maze {

/// In the order that breaks ties.
enum Heading : unsigned { north, south, west, east };

inline constexpr std::array<Heading, 4> headings{north, south, west, east};

constexpr Heading opposite(Heading heading) { return static_cast<Heading>(heading ^ 1U); }

}  // namespace gridwalk::detail::maze
