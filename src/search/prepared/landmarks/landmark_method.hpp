#pragma once

#include "search/prepared/method.hpp"

namespace gridwalk::detail {

/// Whether landmarks can guide the search for the graph's rules.
[[nodiscard]] bool landmarks_serve(const Graph& graph);

/// Builds as many as the budget allows. There is no method if that is too few, or preparing is cancelled.
[[nodiscard]] BuiltMethod prepare_landmarks(Graph& graph, const PrepareOptions& options);

}  // namespace gridwalk::detail
