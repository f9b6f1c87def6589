#pragma once

#include <cstddef>
#include <functional>

#include "gridwalk/batch.hpp"

namespace gridwalk::detail {

using BatchJob = std::function<void(Router&, std::size_t)>;

/// Calls `job` with each number below `count`, on several threads, each with a router that answers as
/// `router` does. If jobs throw, it rethrows for the lowest-numbered. Throws `Error` for a negative count of
/// threads.
void run_batch(const Router& router, const BatchOptions& options, std::size_t count, const BatchJob& job);

}  // namespace gridwalk::detail
