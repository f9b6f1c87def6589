#pragma once

#include "search/fields/draft.hpp"
#include "search/graph/graph.hpp"

namespace gridwalk::detail {

/// Fills a blank draft where turns cost. `terrain` is the graph's, perhaps reversed.
void fill_turns(const Graph& graph, const Terrain& terrain, FieldDraft& draft);

}  // namespace gridwalk::detail
