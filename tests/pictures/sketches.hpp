#pragma once

// Small pictures that a test draws for itself, and what the reader makes of them.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "formats/document.hpp"
#include "pictures/encode.hpp"

namespace gridwalk::test {

inline constexpr detail::Colour green{0, 170, 0};
inline constexpr detail::Colour red{220, 0, 0};

using Walls = std::function<bool(double, double)>;

/// The share of each pixel that is wall is found from nine points within it.
detail::Image draw(int size, const Walls& walls, detail::Colour ink = pure_black,
                   detail::Colour paper = pure_white);

/// Five corridors that wind down from a gap at the top left to one at the bottom right, in a margin, with a
/// title. The way through is over 300 pixels long, and the way round the outside under 250.
bool winding(double x, double y);

/// Three rings, with two gaps in the outer one, and a bar across so that the way leads through the middle.
bool rings(double x, double y);

detail::Image with_dot(detail::Image image, Cell centre, detail::Colour colour);

/// A square of `side` pixels for each character, with `margin` white ones round them all.
detail::Image tiled(const std::vector<std::string>& rows, int side, bool ruled, int margin = 0);

Map read(const std::string& bytes, detail::Request request = {});

/// -1 if there is no route.
std::int64_t steps(const Map& map);

bool near(Cell a, Cell b);

/// The steps that each piece of a refusal's advice leads to. Empty if the picture is not refused.
std::vector<std::int64_t> steps_when_advised(const detail::Image& image);

}  // namespace gridwalk::test
