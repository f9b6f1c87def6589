#include "judge/starting_advice.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "flags/spelling.hpp"
#include "jobs/support.hpp"
#include "judge/languages.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;

/// A word for a command line that the user may paste.
std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 ||
           std::string_view("./_-+").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  return std::all_of(word.begin(), word.end(), is_plain) ? word : shell_quoted(word);
}

}  // namespace

std::string advice_on_starting(const std::string& program, std::error_code fault, std::string_view exercise) {
  const std::filesystem::path path = program;
  std::error_code ignored;
  const std::string file = shell_word(program);
  const std::string judge = concat("gridwalk judge ", exercise, " -- ");
  if (std::filesystem::is_directory(path, ignored))
    return concat(" To compile and mark each program in this folder: gridwalk grade ", exercise, ' ', file);
  if (!std::filesystem::exists(path, ignored)) {
    return program.find(' ') == std::string::npos
               ? ""
               : " No shell is used, so give the program and each argument as separate words.";
  }
  const std::string java =
      concat(judge, "java ",
             path.has_parent_path() ? concat("-cp ", shell_word(path.parent_path().string()), ' ') : "",
             shell_word(path.stem().string()));
  if (const ProgrammingLanguage* const language = language_of(program)) {
    const std::string_view tool = language->tool();
    if (language->is_script())
      return concat(" It is ", language->name, ", so name its interpreter: ", judge, tool, ' ', file);
    if (language->family == Family::java) return concat(" Compile it first: javac ", file, " && ", java);
    if (language->family == Family::csharp)
      return concat(" Compile it first: mcs -out:", exercise, ".exe ", file, " && ", judge, "mono ", exercise,
                    ".exe");
    return concat(" Compile it first: ", tool, " -O2 -o ", exercise, ' ', file, " && ", judge, "./",
                  exercise);
  }
  if (path.extension() == ".class") return " Start it with Java: " + java;
  if (path.extension() == ".jar") return concat(" Start it with Java: ", judge, "java -jar ", file);
  if (!path.has_parent_path() && fault == std::errc::no_such_file_or_directory)
    return concat(" For the file in this folder, write ", shell_word("./" + program), '.');
  return " Compile it first, or name its interpreter: -- python3 FILE.";
}

}  // namespace gridwalk::cli
