#pragma once

// The flags for movement rules.

#include <string>

#include "flags/flags.hpp"
#include "jobs/routing/rules.hpp"

namespace gridwalk::cli {

/// The rules that need no goal, which `route` and `field` share.
void declare_rules(Flags& flags, jobs::RuleChoices& choices);

/// The rules that choose a route to a goal.
void declare_route_rules(Flags& flags, Rules& rules);

/// `--limit`, which is a rule of routes and an argument of fields.
void declare_limit(Flags& flags, const std::string& help, double& limit);

}  // namespace gridwalk::cli
