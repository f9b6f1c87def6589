#pragma once

// The flags for movement rules.

#include "flags/flags.hpp"
#include "jobs/routing/rules.hpp"

namespace gridwalk::cli {

/// The rules that need no goal, which `route` and `field` share.
void declare_rules(Flags& flags, jobs::RuleChoices& choices);

/// The rules that choose a route to a goal.
void declare_route_rules(Flags& flags, Rules& rules);

}  // namespace gridwalk::cli
