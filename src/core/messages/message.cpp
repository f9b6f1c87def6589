#include "core/messages/message.hpp"

#include <array>
#include <charconv>

#include "core/messages/utf8.hpp"

namespace gridwalk::detail {

void append(std::string& text, double number) {
  std::array<char, 32> digits{};
  text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void append(std::string& text, Cell cell) { text += concat(cell.x, ',', cell.y); }

void append(std::string& text, const Place& place) {
  text += place.file;
  if (place.line > 0) text += concat(place.file.empty() ? "" : ":", place.line);
  if (place.line > 0 && place.column > 0) text += concat(':', place.column);
}

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string shown;
  while (!text.empty()) {
    const Decoded first = decode_utf8(text);
    if (first.valid && !is_control(first.code)) {
      shown += text.substr(0, first.size);
    } else {
      for (const unsigned char byte : text.substr(0, first.size))
        shown += concat("\\x", hex[byte >> 4], hex[byte & 15]);
    }
    text.remove_prefix(first.size);
  }
  return shown;
}

std::string quote(std::string_view word) {
  constexpr int longest = 40;
  std::size_t end = 0;
  for (int count = 0; count < longest && end < word.size(); ++count)
    end += decode_utf8(word.substr(end)).size;
  return concat('\'', printable(word.substr(0, end)), end < word.size() ? "...'" : "'");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

}  // namespace gridwalk::detail
