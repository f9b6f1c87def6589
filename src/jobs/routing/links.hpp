#pragma once

// Links and forbidden moves as one list, in which a cost of infinity forbids the move.

#include <optional>
#include <vector>

#include "gridwalk/router.hpp"
#include "gridwalk/world.hpp"
#include "jobs/support.hpp"

namespace gridwalk::jobs {

/// Throws `Error` for a link with an end where the walker cannot stand, and for a forbidden move that is
/// none.
void add_link(Router& router, const Link& link);

/// The same for one that was added once before, and whose ends may have been blocked since.
void restore_link(Router& router, const Link& link);

/// Adds each row of a CSV file, `from_x,from_y,to_x,to_y` and perhaps `cost`, and gives them back. With
/// `world` the file is in metres. Throws `Error` with the line of a bad row, after adding those before it.
[[nodiscard]] std::vector<Link> add_links(Router& router, const Input& input,
                                          const std::optional<World>& world = {});

}  // namespace gridwalk::jobs
