#pragma once

#include <optional>
#include <string>

#include "flags/flags.hpp"
#include "flags/prepare_flags.hpp"
#include "gridwalk/router.hpp"
#include "gridwalk/world.hpp"
#include "output/destination.hpp"

namespace gridwalk::cli {

/// The batch form of `route`: `--queries FILE`, `--threads N`, `--cost-only` and the flags for preparing.
class RouteQueries {
 public:
  void declare(Flags& flags);

  /// Whether `--queries` was given.
  [[nodiscard]] bool wanted() const { return !path_.empty(); }
  [[nodiscard]] bool reads_standard_input() const { return path_ == "-"; }

  /// Throws for flags that do not go together. Call it before any long work, with `--queries` or without.
  void check(const Destination& destination) const;

  /// Answers every query of the file in order, and returns the exit status. With
  /// `world`, the file's ends and the results are in metres.
  int run(Router& router, const std::optional<World>& world, const Destination& destination) const;

 private:
  std::string path_;
  std::optional<int> threads_;
  bool cost_only_ = false;
  PrepareFlags prepare_;
};

}  // namespace gridwalk::cli
