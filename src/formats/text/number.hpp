#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gridwalk::detail {

/// The whole of `word` as a whole number with an optional sign. One too large becomes the largest there is.
[[nodiscard]] std::optional<std::int64_t> to_integer(std::string_view word);

/// The whole of `word` as a number, in any locale. It may be infinite or NaN.
[[nodiscard]] std::optional<double> to_number(std::string_view word);

}  // namespace gridwalk::detail
