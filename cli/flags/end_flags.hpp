#pragma once

#include <optional>
#include <string>
#include <vector>

#include "flags/flags.hpp"
#include "formats/document.hpp"

namespace gridwalk::cli {

/// `--from` and `--to`, and `--world`, which puts them and all else in metres.
class EndFlags {
 public:
  void declare_starts(Flags& flags, const std::string& from_help);
  void declare_goals(Flags& flags);
  void declare_world(Flags& flags);

  [[nodiscard]] bool any_given() const { return !from_.empty() || !to_.empty(); }

  /// What the reader should know of the ends. Throws for one that is not well formed.
  [[nodiscard]] detail::Request request() const;

  /// With `--world`, where the map lies. Throws if it does not say.
  [[nodiscard]] std::optional<World> world(const Map& map) const;

  /// The ends that were given, or else those that the map shows. Throws if there are none.
  [[nodiscard]] std::vector<Cell> starts(const Map& map, const Rules& rules) const;
  [[nodiscard]] std::vector<Cell> goals(const Map& map, const Rules& rules) const;

 private:
  std::vector<std::string> from_;
  std::vector<std::string> to_;
  bool in_metres_ = false;
};

}  // namespace gridwalk::cli
