#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace gridwalk {

/// The budget for `Router::prepare`. Past it, preparing settles for a lighter exact method.
struct PrepareOptions {
  /// The most memory to use, in bytes. The fastest index for costs takes about 250 a cell.
  std::size_t memory = std::size_t{256} << 20;
  /// The most work to do, as a multiple of the default. Work is counted, not timed, so every machine agrees.
  double work = 1;
  /// Hears the fraction done now and then, and returns false to cancel.
  std::function<bool(double)> progress = {};
};

/// What `Router::prepare` built.
struct Preparation {
  /// The method now in use, for people to read.
  std::string method;
  /// The memory that it keeps, in bytes.
  std::size_t memory = 0;
  bool cancelled = false;
};

}  // namespace gridwalk
