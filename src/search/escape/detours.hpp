#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"
#include "search/exploration.hpp"

namespace gridwalk::detail::maze {

struct Attempt {
  std::optional<Route> route = {};
  bool gave_up = false;
};

/// `escape` on any grid, up to 64 cells at a time, for exits that are all of one colour on a chessboard.
/// O(cells) time. In narrow, winding corridors a tile yields few cells, and it gives up once it has lost as
/// much time as it takes to search `patience` cells one by one. It adds its rounds to `log`, if there is one.
[[nodiscard]] Attempt escape_by_detours(const Grid& floor, Cell start, std::span<const Cell> exits,
                                        std::int64_t patience, Exploration* log);

}  // namespace gridwalk::detail::maze
