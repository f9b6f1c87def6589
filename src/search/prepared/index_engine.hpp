#pragma once

#include <memory>
#include <vector>

#include "search/graph/engine.hpp"

namespace gridwalk::detail {

/// Appends the engines that `Router::prepare` builds an index for, fastest first. They borrow `graph`.
void add_index_engines(Graph& graph, std::vector<std::unique_ptr<Engine>>& engines);

}  // namespace gridwalk::detail
