#pragma once

#include <cstdint>
#include <string_view>

#include "core/machine/cpu.hpp"

namespace gridwalk::detail {

/// Packs a row of a forecast into a row of a grid, setting a bit for each `.`. False if the row has any
/// character but `.`, `c` and `C`.
[[nodiscard]] bool pack_forecast_row(std::string_view row, std::uint64_t* words, Kernels which = kernels());

}  // namespace gridwalk::detail
