#include "flags/spelling.hpp"

#include <algorithm>

#include "jobs/support.hpp"

namespace gridwalk::cli {

namespace {

/// In quotes, which an apostrophe within it must not close.
std::string for_shell(std::string_view text) {
  std::string quoted = jobs::quote(text);
  for (std::size_t at = quoted.size() - 2; at > 0; --at) {
    if (quoted[at] == '\'') quoted.insert(at, "'\\'");
  }
  return quoted;
}

}  // namespace

std::string spell_flag(const jobs::Hint& hint) {
  using Kind = jobs::Hint::Kind;
  std::string flag = "--" + hint.option;
  std::replace(flag.begin(), flag.end(), '_', '-');
  if (hint.kind == Kind::text) return jobs::concat(flag, ' ', for_shell(hint.value));
  if (hint.kind == Kind::cell && hint.value.empty()) return flag + " X,Y";
  return hint.value.empty() ? flag : jobs::concat(flag, ' ', hint.value);
}

}  // namespace gridwalk::cli
