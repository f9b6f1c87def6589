#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gridwalk/cell.hpp"

namespace gridwalk::detail {

/// The outer wall of a map.
struct DodgeFrame {
  /// Each run of floor in it. The runs, and the cells of each, are in reading order.
  std::vector<std::vector<Cell>> gaps;
  bool has_clouds = false;
};

/// The frame of the first `width` columns of `rows`, if most of their edge is `#` or a mark, and every corner
/// is. `clouds` are the characters that stand for clouds.
[[nodiscard]] std::optional<DodgeFrame> find_frame(std::span<const std::string_view> rows, int width,
                                                   std::string_view clouds);

}  // namespace gridwalk::detail
