#pragma once

#include "jobs/answer.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::jobs {

struct TrailRequest {
  Input input;
  /// Whether pictures show the crumbs that were tried.
  bool show_search = false;
};

/// The children's walk home. Its text is a frame for each step.
[[nodiscard]] Answer trail(const TrailRequest& request, Listener& listener);

}  // namespace gridwalk::jobs
