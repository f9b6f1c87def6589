#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridwalk::detail {

struct Decoded {
  char32_t code;
  std::size_t size;
  bool valid;
};

/// The first character of non-empty `text`. A stray byte comes back alone, as its own code, and not valid.
[[nodiscard]] Decoded decode_utf8(std::string_view text);

/// Not in a build of the core alone.
void append_utf8(std::string& text, char32_t code);

/// The characters in valid UTF-8.
[[nodiscard]] std::ptrdiff_t count_characters(std::string_view text);

/// Whether a terminal might act on `code` instead of showing it: controls, and marks that reorder text.
[[nodiscard]] constexpr bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace gridwalk::detail
