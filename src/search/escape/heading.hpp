#pragma once

#include <array>
#include <cstddef>

#include "core/compass.hpp"

namespace gridwalk::detail::maze {

/// In the order that breaks ties.
enum Heading : unsigned { north, south, west, east };

inline constexpr std::array<Heading, 4> headings{north, south, west, east};

/// A long route's turns are given room at once, up to so many. Only the pages that are used cost anything.
inline constexpr std::size_t most_turns_reserved = std::size_t{1} << 23;

constexpr Heading opposite(Heading heading) { return static_cast<Heading>(heading ^ 1U); }

}  // namespace gridwalk::detail::maze
