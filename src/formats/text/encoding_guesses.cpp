#include <algorithm>
#include <cstdint>

#include "formats/text/encoding.hpp"

namespace gridwalk::detail {

const char* wide_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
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

/// DOS keeps its blocks and box drawing from B0 to DF, where Windows has only rare capitals.
const char* code_page(std::string_view bytes) {
  std::int64_t lead = 0;
  for (const unsigned char byte : bytes) {
    if (byte >= 0x80) lead += byte >= 0xB0 && byte <= 0xDF ? 1 : -1;
  }
  return lead >= 4 ? "CP437" : "CP1252";
}

}  // namespace gridwalk::detail
