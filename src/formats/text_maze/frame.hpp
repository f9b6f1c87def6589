#pragma once

// The outer wall of a maze, the gaps in it, and the margin outside it.

#include <optional>
#include <span>
#include <vector>

#include "formats/text_maze/legend.hpp"
#include "formats/text_maze/shape.hpp"

namespace gridwalk::detail::text_maze {

/// Open cells side by side in the frame, in reading order.
using Gap = std::vector<Cell>;

/// The box of the outer wall, if every side is at least half wall and all the floor but spaces is inside.
[[nodiscard]] std::optional<Box> find_frame(const Table& table, const Legend& legend);

/// The gaps that hold nothing but floor, in reading order. A missing corner is no gap.
[[nodiscard]] std::vector<Gap> find_gaps(const Table& table, const Legend& legend, const Box& frame);

/// Blocks the margin around `box`, so that no route goes round the outside. An end out there keeps a straight
/// way in. If one has none, the margin is where the walk begins, and it stays open.
void block_margin(const Box& box, std::span<const Cell> ends, Grid& grid);

}  // namespace gridwalk::detail::text_maze
