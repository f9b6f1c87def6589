#pragma once

#include "search/prepared/method.hpp"

namespace gridwalk::detail {

/// For squares that all cost 1, with none of the rules in `Uses`.
[[nodiscard]] BuiltMethod prepare_subgoals(Graph& graph, const PrepareOptions& options);

}  // namespace gridwalk::detail
