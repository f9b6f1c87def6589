#pragma once

#include "flags/flags.hpp"
#include "gridwalk/map.hpp"

namespace gridwalk::cli {

/// The flags that say how to read a map.
struct ReadFlags {
  /// All but those for costs.
  void declare(Flags& flags);
  /// `--cost` and `--weights`.
  void declare_costs(Flags& flags);

  ReadOptions options;
  bool verbose = false;
};

}  // namespace gridwalk::cli
