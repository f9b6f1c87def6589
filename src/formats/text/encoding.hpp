#pragma once

#include <string>
#include <string_view>

#include "formats/text/input.hpp"

namespace gridwalk::detail {

/// The input as valid UTF-8, from the encoding that it names or else the one guessed. Throws if it is not in
/// that encoding.
[[nodiscard]] std::string to_utf8(const Input& input);

// The guesses. Scripts rely on them, so they stay as they are: any other encoding is named.

/// The name of the UTF-16 or UTF-32 encoding that `bytes` open in, or null for any other.
[[nodiscard]] const char* wide_encoding(std::string_view bytes);

/// The DOS or Windows code page, for bytes that are not Unicode.
[[nodiscard]] const char* code_page(std::string_view bytes);

}  // namespace gridwalk::detail
