#include "flags/spelling.hpp"

#include <algorithm>

#include "core/message.hpp"

namespace gridwalk::cli {

std::string spell_flag(const detail::Hint& hint) {
  using Kind = detail::Hint::Kind;
  std::string flag = "--" + hint.option;
  std::replace(flag.begin(), flag.end(), '_', '-');
  if (hint.kind == Kind::text) return detail::concat(flag, ' ', detail::quote(hint.value));
  if (hint.kind == Kind::cell && hint.value.empty()) return flag + " X,Y";
  return hint.value.empty() ? flag : detail::concat(flag, ' ', hint.value);
}

}  // namespace gridwalk::cli
