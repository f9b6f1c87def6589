#pragma once

#include <string>

#include "flags/flags.hpp"

namespace gridwalk::cli {

/// Declares `--encoding`, for every command that reads text.
inline void declare_encoding(Flags& flags, std::string& encoding) {
  flags.text("--encoding", "NAME",
             "The encoding of the text that is read, such as CP1251 or SHIFT_JIS. iconv -l lists them.",
             encoding);
}

}  // namespace gridwalk::cli
