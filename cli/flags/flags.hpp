#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gridwalk/cell.hpp"

namespace gridwalk::cli {

/// Readers for a flag's value. Each throws `Error` saying what it wanted.
[[nodiscard]] Cell parse_cell(const std::string& word);
[[nodiscard]] std::int64_t parse_integer(const std::string& word, std::int64_t least, std::int64_t most);
[[nodiscard]] double parse_number(const std::string& word, double least, double most);

/// One flag or positional argument. A name with no dash, such as `FILE`, is positional.
struct Flag {
  std::string name;
  /// What the help shows for the value. Empty for a switch or a positional argument.
  std::string placeholder;
  std::string help;
  /// Receives each value. It throws `Error` with the cause; the flag's name is put in front.
  std::function<void(const std::string&)> take;
  bool is_repeatable = false;
  bool is_required = false;

  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
  /// `--output` for the name `-o,--output`.
  [[nodiscard]] std::string long_name() const { return name.substr(name.rfind(',') + 1); }

  Flag& repeatable() { return is_repeatable = true, *this; }
  Flag& required() { return is_required = true, *this; }
};

/// The arguments that a command takes. Each call binds one to a variable, which must outlive the parsing.
class Flags {
 public:
  Flag& add(std::string name, std::string placeholder, std::string help,
            std::function<void(const std::string&)> take);
  Flag& toggle(std::string name, std::string help, bool& value);
  Flag& text(std::string name, std::string placeholder, std::string help, std::string& value);
  /// A finite number, 0 or more.
  template <class Target>
  Flag& amount(std::string name, std::string placeholder, std::string help, Target& value) {
    return add(std::move(name), std::move(placeholder), std::move(help), [&value](const std::string& word) {
      value = parse_number(word, 0, std::numeric_limits<double>::max());
    });
  }
  /// Repeatable, and kept as written, for what can be read only once the other flags are known.
  Flag& words(std::string name, std::string placeholder, std::string help, std::vector<std::string>& values);
  Flag& cell(std::string name, std::string help, std::optional<Cell>& value);
  /// Repeatable, `X,Y` each time.
  Flag& cells(std::string name, std::string help, std::vector<Cell>& values);

  /// One of the given words, which the help lists.
  template <class Target, class Value = Target>
  Flag& choice(std::string name, std::string help, Target& target,
               const std::vector<std::pair<std::string, std::type_identity_t<Value>>>& options) {
    std::string list;
    for (const auto& option : options) list += (list.empty() ? "" : "|") + option.first;
    return add(std::move(name), list, std::move(help), [&target, options, list](const std::string& word) {
      target = options[index_of(word, list)].second;
    });
  }

  [[nodiscard]] const std::vector<Flag>& all() const { return flags_; }

 private:
  static std::size_t index_of(const std::string& word, const std::string& list);

  std::vector<Flag> flags_;
};

}  // namespace gridwalk::cli
