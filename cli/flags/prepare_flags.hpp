#pragma once

#include <optional>

#include "flags/flags.hpp"
#include "gridwalk/router.hpp"

namespace gridwalk::cli {

/// `--prepare`, and its budget: `--memory MB` and `--work X`. Either of those implies `--prepare`.
class PrepareFlags {
 public:
  void declare(Flags& flags);

  [[nodiscard]] bool wanted() const { return prepare_ || megabytes_ || work_; }

  /// If it is wanted, prepares `router`, showing progress, and says on standard error which method it
  /// settled on. Returns the seconds that it took, or 0.
  double apply(Router& router) const;

 private:
  bool prepare_ = false;
  std::optional<double> megabytes_;
  std::optional<double> work_;
};

}  // namespace gridwalk::cli
