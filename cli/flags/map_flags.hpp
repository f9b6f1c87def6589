#pragma once

// What `route` and `field` share: the map, how to read it, and places on it.

#include <string>
#include <string_view>
#include <vector>

#include "flags/flags.hpp"
#include "flags/read_flags.hpp"
#include "flags/rule_flags.hpp"
#include "jobs/routing/map_request.hpp"

namespace gridwalk::cli {

class MapFlags {
 public:
  /// `MAP`.
  void declare_map(Flags& flags);
  /// The rules that need no goal, and with `for_routes` those that do. Then `--world` and the flags for
  /// reading.
  void declare_options(Flags& flags, bool for_routes);

  [[nodiscard]] bool verbose() const { return reading_.verbose; }
  [[nodiscard]] const std::string& encoding() const { return reading_.options.encoding; }
  [[nodiscard]] bool reads_standard_input() const { return path_.empty() || path_ == "-"; }

  /// The values of `flag` as cells, or with `--world` as metres. Throws for one that is not well formed.
  [[nodiscard]] std::vector<jobs::Position> positions(std::string_view flag,
                                                      const std::vector<std::string>& words) const;

  /// Loads the map.
  [[nodiscard]] jobs::MapRequest request() const;

 private:
  std::string path_;
  ReadFlags reading_;
  jobs::RuleChoices rules_;
  bool in_metres_ = false;
};

}  // namespace gridwalk::cli
