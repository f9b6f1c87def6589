#include "flags/spelling.hpp"

#include <algorithm>

#include "jobs/support.hpp"

namespace gridwalk::cli {

std::string spell_flag(const jobs::Hint& hint) {
  using Kind = jobs::Hint::Kind;
  std::string flag = "--" + hint.option;
  std::replace(flag.begin(), flag.end(), '_', '-');
  if (hint.kind == Kind::text) return jobs::concat(flag, ' ', jobs::quote(hint.value));
  if (hint.kind == Kind::cell && hint.value.empty()) return flag + " X,Y";
  return hint.value.empty() ? flag : jobs::concat(flag, ' ', hint.value);
}

}  // namespace gridwalk::cli
