#pragma once

#include <memory>

#include "search/graph/engine.hpp"

namespace gridwalk::detail {

/// Jump point search, for squares that all cost 1. It borrows `graph`.
[[nodiscard]] std::unique_ptr<Engine> make_jump_engine(Graph& graph);

}  // namespace gridwalk::detail
