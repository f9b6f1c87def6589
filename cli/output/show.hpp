#pragma once

#include "jobs/answer.hpp"
#include "output/destination.hpp"

namespace gridwalk::cli {

/// The last step of a command: writes, draws or plays `answer`, or says why there is none. Returns the exit
/// status.
int show(const Destination& destination, const jobs::Answer& answer);

}  // namespace gridwalk::cli
