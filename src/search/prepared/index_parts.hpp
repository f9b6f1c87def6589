#pragma once

#include "search/prepared/hierarchy.hpp"
#include "search/prepared/index.hpp"
#include "search/prepared/labels.hpp"
#include "search/prepared/subgoals.hpp"
#include "search/prepared/tracer.hpp"

namespace gridwalk::detail {

/// The subgoals and their hierarchy answer any query. Labels and trails each make that quicker, and cover as
/// much of the hierarchy, from the top down, as the budget allowed.
struct Index {
  Subgoals subgoals;
  Hierarchy hierarchy;
  Labels labels;
  Trails trails;
};

}  // namespace gridwalk::detail
