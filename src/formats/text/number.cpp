#include "formats/text/number.hpp"

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

namespace gridwalk::detail {
namespace {

std::string_view without_plus(std::string_view word) {
  return word.size() > 1 && word[0] == '+' && word[1] != '-' ? word.substr(1) : word;
}

}  // namespace

std::optional<std::int64_t> to_integer(std::string_view word) {
  word = without_plus(word);
  std::int64_t value = 0;
  const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (fault == std::errc::invalid_argument || end != word.data() + word.size()) return std::nullopt;
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
  if (fault == std::errc::result_out_of_range) return word[0] == '-' ? -largest : largest;
  return value;
}

std::optional<double> to_number(std::string_view word) {
  word = without_plus(word);
#ifdef __EMSCRIPTEN__
  // Its library has no from_chars for a double. Its strtod has one locale, but takes more forms.
  const std::string text(word);
  if (text.empty() || text[0] == '+' || text.find_first_of("xX \t\n\v\f\r") != std::string::npos)
    return std::nullopt;
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(text.c_str(), &end);
  if ((errno == ERANGE && (value == 0 || std::isinf(value))) || end != text.c_str() + text.size())
    return std::nullopt;
#else
  double value = 0;
  const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (fault != std::errc{} || end != word.data() + word.size()) return std::nullopt;
#endif
  return value;
}

}  // namespace gridwalk::detail
