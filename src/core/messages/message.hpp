#pragma once

// Building the text of messages.

#include <concepts>
#include <string>
#include <string_view>

#include "core/messages/hint.hpp"
#include "gridwalk/cell.hpp"
#include "gridwalk/error.hpp"

namespace gridwalk::detail {

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
/// The shortest digits that read back as the same number.
void append(std::string& text, double number);
/// `X,Y`.
void append(std::string& text, Cell cell);
/// `file:line:column`, as far as known.
void append(std::string& text, const Place& place);

template <std::integral Number>
void append(std::string& text, Number number) {
  text += std::to_string(number);
}

template <class Part>
concept Hinted = std::same_as<Part, Hint> || std::same_as<Part, Message>;

/// Joins strings, numbers, cells and places.
template <class... Parts>
  requires(!Hinted<Parts> && ...)
[[nodiscard]] std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// The same, with hints or messages among them.
template <class... Parts>
  requires(Hinted<Parts> || ...)
[[nodiscard]] Message concat(const Parts&... parts) {
  Message message;
  const auto add = [&]<class Part>(const Part& part) {
    if constexpr (Hinted<Part>) {
      message += part;
    } else {
      message += concat(part);
    }
  };
  (add(parts), ...);
  return message;
}

/// `text` as valid UTF-8 with control characters and stray bytes spelled out, so a terminal shows it as text.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's word in single quotes, printable, and cut short if it is long.
[[nodiscard]] std::string quote(std::string_view word);

/// `1 row`, `2 rows`.
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

}  // namespace gridwalk::detail
