#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace gridwalk::detail {

/// The columns of a query's start x, start y, goal x and goal y.
using QueryColumns = std::array<std::size_t, 4>;

/// The columns that a header names, if it names each once: `from_x` or `Start X`, `goal_y` or `y2`, and the
/// like.
[[nodiscard]] std::optional<QueryColumns> query_columns(std::span<const std::string_view> names);

/// The column that a header names `cost`, `weight` or the like.
[[nodiscard]] std::optional<std::size_t> cost_column(std::span<const std::string_view> names);

}  // namespace gridwalk::detail
