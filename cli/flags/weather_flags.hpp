#pragma once

#include "flags/flags.hpp"
#include "gridwalk/forecast.hpp"

namespace gridwalk::cli {

/// Declares `--wind`, for `forecast` and `dodge`. `Target` is a `Wind` or an optional one.
template <class Target>
void declare_wind(Flags& flags, Target& wind) {
  flags.choice<Target, Wind>(
      "--wind", "The way that each cloud 'c' moves. The default is east.", wind,
      {{"east", Wind::east}, {"west", Wind::west}, {"north", Wind::north}, {"south", Wind::south}});
}

}  // namespace gridwalk::cli
