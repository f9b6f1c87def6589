#pragma once

#include "search/prepared/method.hpp"

namespace gridwalk::detail {

/// Whether an overlay serves the graph's rules and costs, within the budget.
[[nodiscard]] bool overlay_fits(Graph& graph, const PrepareOptions& options);

/// It must fit. There is no method if preparing is cancelled.
[[nodiscard]] BuiltMethod prepare_overlay(Graph& graph, const PrepareOptions& options);

}  // namespace gridwalk::detail
