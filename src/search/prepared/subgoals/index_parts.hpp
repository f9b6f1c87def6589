#pragma once

#include "search/prepared/subgoals/hierarchy.hpp"
#include "search/prepared/subgoals/index.hpp"
#include "search/prepared/subgoals/labels.hpp"
#include "search/prepared/subgoals/sight_table.hpp"
#include "search/prepared/subgoals/subgoals.hpp"
#include "search/prepared/subgoals/tracer.hpp"

namespace gridwalk::detail {

/// The subgoals and their hierarchy answer any query. Each of the other parts makes a stage of it quicker,
/// and is as complete as the budget allowed.
struct Index {
  Subgoals subgoals;
  Hierarchy hierarchy;
  SightTable sight;
  Labels labels;
  UnpackedEdges unpacked;
};

}  // namespace gridwalk::detail
