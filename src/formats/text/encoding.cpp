#include "formats/text/encoding.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cstdint>

#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"
#include "formats/system/system.hpp"
#include "formats/text/foreign.hpp"

namespace gridwalk::detail {
namespace {

std::string convert(const Input& input, const std::string& encoding) {
  const bool named = !input.encoding.empty();
  std::optional<Recoded> recoded = recode(input.bytes, encoding);
  if (!recoded) {
    throw Error({input.name}, named
                                  ? concat("this system knows no encoding ", quote(encoding),
                                           ". 'iconv -l' lists those that it does.")
                                  : concat("this system cannot read ", encoding, " text. Save it as UTF-8."));
  }
  std::string& text = recoded->text;
  if (recoded->whole && utf8::is_valid(text.begin(), text.end())) return std::move(text);
  const std::size_t line_start =
      std::max<std::size_t>(text.rfind('\n') + 1, text.starts_with("\uFEFF") ? 3 : 0);
  const Place place{input.name, 1 + std::count(text.begin(), text.end(), '\n'),
                    1 + count_characters(std::string_view(text).substr(line_start))};
  if (named)
    throw Error(place,
                concat("this is not ", quote(encoding), " text. Correct ", Hint::name("encoding"), '.'));
  if (wide_encoding(input.bytes) == nullptr) throw Error(place, not_text(input.bytes));
  throw Error(place, concat("the ", encoding, " text is cut short or damaged here. Save it again."));
}

}  // namespace

std::string to_utf8(const Input& input) {
  if (!input.encoding.empty()) return convert(input, input.encoding);
  if (const char* encoding = wide_encoding(input.bytes)) return convert(input, encoding);
  if (utf8::is_valid(input.bytes.begin(), input.bytes.end())) return std::string(input.bytes);
  return convert(input, code_page(input.bytes));
}

}  // namespace gridwalk::detail
