#include "formats/text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include "core/message.hpp"
#include "core/utf8.hpp"
#include "formats/pictures/image_reader.hpp"

namespace gridwalk::detail {
namespace {

using namespace std::string_view_literals;

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const Decoded first = decode_utf8(bytes);
    if (!first.valid) return false;
    bytes.remove_prefix(first.size);
  }
  return true;
}

/// DOS keeps its blocks and box drawing from B0 to DF, where Windows has only rare capitals.
const char* code_page(std::string_view bytes) {
  std::int64_t lead = 0;
  for (const unsigned char byte : bytes) {
    if (byte >= 0x80) lead += byte >= 0xB0 && byte <= 0xDF ? 1 : -1;
  }
  return lead >= 4 ? "CP437" : "CP1252";
}

std::string convert(const Input& input, const char* encoding) {
  std::string text(3 * input.bytes.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Error({input.name}, concat("this system cannot read ", encoding, " text. Save it as UTF-8."));
  }
  char* from = const_cast<char*>(input.bytes.data());
  char* to = text.data();
  std::size_t unread = input.bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread == 0) return text;
  const std::size_t line_start =
      std::max<std::size_t>(text.rfind('\n') + 1, text.starts_with("\uFEFF") ? 3 : 0);
  const Place place{input.name, 1 + std::count(text.begin(), text.end(), '\n'),
                    1 + count_characters(std::string_view(text).substr(line_start))};
  if (wide_encoding(input.bytes) == nullptr) throw Error(place, not_text(input.bytes));
  throw Error(place, concat("the ", encoding, " text is cut short or damaged here. Save it again."));
}

}  // namespace

const char* wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  // With no byte-order mark, ASCII characters give it away: their zero bytes all fall on one side.
  bytes = bytes.substr(0, 4096);
  std::size_t even = 0;
  std::size_t odd = 0;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    if (bytes[i] == 0 && bytes[i + 1] == 0) return nullptr;
    const bool low_first = bytes[i + 1] == 0;
    const auto low = static_cast<unsigned char>(bytes[low_first ? i : i + 1]);
    if ((low_first || bytes[i] == 0) && (low >= ' ' || low == '\n' || low == '\r'))
      ++(low_first ? odd : even);
  }
  if (std::max(even, odd) * 16 <= bytes.size() || std::min(even, odd) * 4 > std::max(even, odd))
    return nullptr;
  return odd > even ? "UTF-16LE" : "UTF-16BE";
}

std::string to_utf8(const Input& input) {
  if (const char* encoding = wide_encoding(input.bytes)) return convert(input, encoding);
  if (is_utf8(input.bytes)) return std::string(input.bytes);
  return convert(input, code_page(input.bytes));
}

std::string not_text(std::string_view bytes) {
  if (is_image(bytes)) return "this is a picture, where text is needed.";
  return "this is a binary file, not text or a PNG, JPEG, BMP or PNM picture.";
}

}  // namespace gridwalk::detail
