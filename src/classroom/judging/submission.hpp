#pragma once

// A student's files, and finding the program among them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/exercise.hpp"

namespace gridwalk::detail {

enum class Language { c, cpp, java, python };

/// `C`, `C++`, `Java` or `Python`.
[[nodiscard]] std::string_view name_of(Language language);

/// By its extension. A header has none.
[[nodiscard]] std::optional<Language> language_of(std::string_view path);
/// Whether a build may need the file: source in one of the languages, or a header.
[[nodiscard]] bool is_source(std::string_view path);

struct SourceFile {
  /// Within the submission, with `/` after each folder.
  std::string path;
  std::string text;
};

/// What to write out, compile and start.
struct BuildPlan {
  Language language = Language::c;
  std::vector<SourceFile> files = {};
  /// The files to compile. The first has the entry point.
  std::vector<std::string> sources = {};
  /// For Java: the class to start, with its package, and the folder that holds the top of that package.
  std::string main_class = {};
  std::string source_root = {};
};

/// Of several programs, takes the one named for the exercise, or else `main`. A Java file gets the name of
/// its public class, which a download may have changed. Throws `Error` if there is no program, or no way to
/// choose.
[[nodiscard]] BuildPlan plan_build(Exercise exercise, std::vector<SourceFile> files);

}  // namespace gridwalk::detail
