#pragma once

// Messages that point to an option. The option is data, which each front end spells its own way.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gridwalk/cell.hpp"
#include "gridwalk/error.hpp"

namespace gridwalk::detail {

/// An option that would settle a fault, and perhaps a value for it.
struct Hint {
  enum class Kind {
    /// The option is only named.
    name,
    /// A switch, to be turned on.
    toggle,
    /// A cell: `value` is `X,Y`, or empty for one of the user's choice.
    cell,
    /// `value` is the user's own text, which needs quoting.
    text,
    /// `value` is a number.
    number,
    /// `value` is one of the option's fixed words.
    choice,
  };

  /// In small letters and underscores: `from`, `wall`, `cut_corners`.
  std::string option;
  Kind kind = Kind::name;
  std::string value = {};

  static Hint name(std::string option) { return {std::move(option)}; }
  static Hint toggle(std::string option) { return {std::move(option), Kind::toggle}; }
  static Hint cell(std::string option, std::optional<Cell> at = {});
  static Hint text(std::string option, std::string text) {
    return {std::move(option), Kind::text, std::move(text)};
  }
  static Hint number(std::string option, double number);
  static Hint choice(std::string option, std::string word) {
    return {std::move(option), Kind::choice, std::move(word)};
  }
};

/// How a front end writes a hint.
using Spelling = std::function<std::string(const Hint&)>;

/// The library's own spelling: `option from`, `option wall='#'`.
[[nodiscard]] std::string spell_plainly(const Hint& hint);

/// Text with hints in it.
class Message {
 public:
  Message() = default;
  Message(std::string text) : text_(std::move(text)) {}
  Message(const char* text) : text_(text) {}
  Message(Hint hint) : hints_{std::move(hint)}, offsets_{0} {}

  /// The cause of `error`, with its hints.
  [[nodiscard]] static Message of(const Error& error);

  Message& operator+=(const Message& more);

  [[nodiscard]] bool empty() const { return text_.empty() && hints_.empty(); }
  [[nodiscard]] const std::vector<Hint>& hints() const { return hints_; }
  [[nodiscard]] std::string spell(const Spelling& spelling = spell_plainly) const;

 private:
  std::string text_;
  std::vector<Hint> hints_;
  /// Where in `text_` each hint belongs.
  std::vector<std::size_t> offsets_;
};

/// Like `error.what()`, in a front end's spelling.
[[nodiscard]] std::string describe(const Error& error, const Spelling& spelling);

}  // namespace gridwalk::detail
