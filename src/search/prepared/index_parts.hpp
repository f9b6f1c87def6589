#pragma once

#include "search/prepared/hierarchy.hpp"
#include "search/prepared/index.hpp"
#include "search/prepared/labels.hpp"
#include "search/prepared/sight_table.hpp"
#include "search/prepared/subgoals.hpp"
#include "search/prepared/tracer.hpp"

namespace gridwalk::detail {

/// The subgoals and their hierarchy answer any query. Each of the other parts makes a stage of it quicker,
/// and is as complete as the budget allowed.
struct Index {
  Subgoals subgoals;
  Hierarchy hierarchy;
  SightTable sight;
  Labels labels;
  Trails trails;
};

}  // namespace gridwalk::detail
