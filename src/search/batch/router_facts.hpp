#pragma once

#include <cstdint>

#include "gridwalk/router.hpp"

namespace gridwalk::detail {

/// What a batch needs to know of a router, to choose between queries and fields.
struct RouterFacts {
  [[nodiscard]] static RouterFacts of(const Router& router);

  /// The cells of one of its fields.
  std::int64_t cells = 0;
  bool has_costs = false;
  bool smooth = false;
  /// Whether its next query would use a prepared index.
  bool prepared = false;
  /// Whether every route can be walked backwards, at the same cost.
  bool symmetric = false;
  /// Whether a field's value, where it has one, is what `Router::cost` gives.
  bool fields_agree = false;
};

}  // namespace gridwalk::detail
