#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "gridwalk/detail/history.hpp"
#include "gridwalk/field.hpp"

namespace gridwalk::detail {

/// What a field holds besides a value and a step for each cell.
struct FieldRecord {
  /// The next cell of each cell whose step is `FieldValues::far_step`, both as indices.
  std::map<std::uint32_t, std::uint32_t> far_steps;
};

}  // namespace gridwalk::detail
