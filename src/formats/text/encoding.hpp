#pragma once

#include <string>
#include <string_view>

#include "formats/text/input.hpp"

namespace gridwalk::detail {

/// The name of the UTF-16 or UTF-32 encoding that `bytes` open in, or null for any other.
[[nodiscard]] const char* wide_encoding(std::string_view bytes);

/// The input as valid UTF-8, from UTF-8, UTF-16, UTF-32 or the old Windows and DOS code pages.
/// Throws if it is in none of them.
[[nodiscard]] std::string to_utf8(const Input& input);

/// The fault of a file that is not text. A picture gets a message of its own.
[[nodiscard]] std::string not_text(std::string_view bytes);

}  // namespace gridwalk::detail
