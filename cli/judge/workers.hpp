#pragma once

// Sharing tasks among cores. A task whose program is asleep lends its core to another, so that a program that
// sleeps through every case does not hold up a class.

#include <cstddef>
#include <functional>

#include "jobs/listener.hpp"

namespace gridwalk::cli {

/// Calls `task` with each number below `count`, with at most `cores` of them busy at once, and `progress` on
/// this thread. Throws the first thing that a task threw, or if `progress` cancels.
void run_on_cores(int cores, std::size_t count, const std::function<void(std::size_t)>& task,
                  const jobs::Progress& progress);

/// Within a task, these give up its core and wait to have one again. Elsewhere they do nothing.
void lend_core();
void take_core();

}  // namespace gridwalk::cli
