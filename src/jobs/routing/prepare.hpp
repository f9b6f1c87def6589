#pragma once

#include "gridwalk/router.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::jobs {

/// Prepares `router` within `budget`, and tells `listener` the progress and the method that it settled on.
/// Returns the seconds that it took. Throws `Error` if it is cancelled.
double prepare(Router& router, PrepareOptions budget, Listener& listener);

}  // namespace gridwalk::jobs
