#include "core/messages/utf8.hpp"

#include <algorithm>
#include <iterator>

// Users' text comes only through the formats, which need utfcpp. The core alone builds without it, and then
// lets the bytes past ASCII through unread.
#ifdef GRIDWALK_HAS_UTFCPP
#include <utf8cpp/utf8.h>
#endif

namespace gridwalk::detail {

Decoded decode_utf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
#ifdef GRIDWALK_HAS_UTFCPP
  const char* next = text.data();
  if (utf8::find_invalid(next, next + std::min<std::size_t>(text.size(), 4)) == next) return {lead, 1, false};
  const char32_t code = utf8::unchecked::next(next);
  return {code, static_cast<std::size_t>(next - text.data()), true};
#else
  return {U'\uFFFD', 1, true};
#endif
}

#ifdef GRIDWALK_HAS_UTFCPP
void append_utf8(std::string& text, char32_t code) {
  utf8::unchecked::append(code, std::back_inserter(text));
}
#endif

std::ptrdiff_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
}

}  // namespace gridwalk::detail
