#pragma once

#include <set>
#include <string>
#include <string_view>

#include "classroom/judging/submission.hpp"

namespace gridwalk::detail {

/// What a build needs to know of a source file, from its words outside comments and strings.
struct SourceOutline {
  /// It defines `main`, or in Python tests `__name__`.
  bool has_main = false;
  /// The files that it includes in quotes, without their folders, or the words of its Python imports.
  std::set<std::string> uses;
  /// For Java. Each may be empty.
  std::string package;
  std::string public_class;
  std::string main_class;
};

[[nodiscard]] SourceOutline outline_source(Language language, std::string_view text);

}  // namespace gridwalk::detail
