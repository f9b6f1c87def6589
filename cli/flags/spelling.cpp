#include "flags/spelling.hpp"

#include <algorithm>

#include "jobs/support.hpp"

namespace gridwalk::cli {

std::string shell_quoted(std::string_view word) {
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + '\'';
}

std::string spell_flag(const jobs::Hint& hint) {
  using Kind = jobs::Hint::Kind;
  std::string flag = "--" + hint.option;
  std::replace(flag.begin(), flag.end(), '_', '-');
  if (hint.kind == Kind::text) {
    // It is shortened and made printable as any quoted word is, but within a shell's quotes.
    const std::string shown = jobs::quote(hint.value);
    return jobs::concat(flag, ' ', shell_quoted(shown.substr(1, shown.size() - 2)));
  }
  if (hint.kind == Kind::cell && hint.value.empty()) return flag + " X,Y";
  return hint.value.empty() ? flag : jobs::concat(flag, ' ', hint.value);
}

}  // namespace gridwalk::cli
