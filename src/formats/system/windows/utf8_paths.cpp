// Before GCC 12.3, MinGW's `std::filesystem::path` reads a narrow string with `mbrtowc`, and so not as UTF-8
// (GCC bug 95048). There the linker is told to call this in its place.

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cstddef>
#include <cwchar>
#include <utility>

/// Of a character that takes two units, the first uses up all but its last byte, and `state` keeps the
/// second.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
  auto& waiting = *reinterpret_cast<int*>(state);
  if (waiting != 0) {
    *unit = static_cast<wchar_t>(std::exchange(waiting, 0));
    return 1;
  }
  if (utf8::find_invalid(text, text + std::min<std::size_t>(size, 4)) == text)
    return static_cast<std::size_t>(-1);
  const char* end = text;
  static_cast<void>(utf8::unchecked::next(end));
  wchar_t units[2]{};
  utf8::unchecked::utf8to16(text, end, units);
  *unit = units[0];
  waiting = units[1];
  return static_cast<std::size_t>(end - text) - (waiting != 0 ? 1 : 0);
}
