#include "judge/toolchain.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

#include "judge/process.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;
using jobs::Language;

/// These begin with a dot, as no file of a submission does.
constexpr const char* native_program = ".program.exe";
constexpr const char* java_classes = ".classes";

/// A compiler reads a leading `-` or `@` as an option.
std::string as_file_argument(const std::string& path) {
  return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

/// Reports the first error with its line, and leaves nothing behind.
constexpr const char* python_syntax_check = R"(import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as fault:
    sys.exit("%s:%s: %s: %s" % (sys.argv[1], getattr(fault, "lineno", 1), type(fault).__name__, fault.args[0]))
)";

/// Makes a virtual environment that can import the same packages, but runs none of their start-up hooks.
/// Those can take several times as long as a submission does.
constexpr const char* python_setup = R"(import glob, os, sys, venv
python = sys.executable
if os.name == "posix":
    python = sys.argv[1] + "/bin/python3"
    venv.create(sys.argv[1], symlinks=True)
    with open(glob.glob(glob.escape(sys.argv[1]) + "/lib/*/site-packages")[0] + "/installed.pth", "w") as paths:
        paths.write("\n".join(sys.path))
sys.stdout.buffer.write(os.fsencode("python=%s\npackages=%s\nbase=%s" % (python, sys.prefix, sys.base_prefix)))
)";

bool is_all_utf8(const jobs::SourceFile& file) {
  for (std::string_view rest = file.text; !rest.empty();) {
    const detail::Decoded next = detail::decode_utf8(rest);
    if (!next.valid) return false;
    rest.remove_prefix(next.size);
  }
  return true;
}

/// What follows `label` on a line of `text`.
std::string labelled_value(std::string_view text, std::string_view label) {
  const std::size_t found = text.find(label);
  if (found == std::string_view::npos) return "";
  text.remove_prefix(found + label.size());
  return std::string(text.substr(0, text.find('\n')));
}

/// A word for a command line that the user may paste.
std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 ||
           std::string_view("./_-+").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  if (std::all_of(word.begin(), word.end(), is_plain)) return word;
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + '\'';
}

}  // namespace

Toolchain::Toolchain(Language language, const std::filesystem::path& folder) : language_(language) {
  const std::string name = std::array{"cc", "c++", "javac", "python3"}[static_cast<std::size_t>(language)];
  const auto found = find_program(name);
  if (!found) throw Error(name + " is not installed.");
  tool_ = *found;
  // What the PATH leads to may be a version manager's script, which is slow and needs the user's home.
  if (language == Language::python) {
    const std::string said =
        run_process({{tool_.string(), "-Ic", python_setup, folder.string()}}, "", {.cpu_seconds = 30}).output;
    tool_ = labelled_value(said, "python=");
    folders_ = {folder, labelled_value(said, "packages="), labelled_value(said, "base=")};
  } else if (language == Language::java) {
    const std::string said =
        run_process({{tool_.string(), "-J-XshowSettings:properties", "-version"}}, "", {.cpu_seconds = 30})
            .errors;
    std::filesystem::path home = labelled_value(said, "java.home = ");
    if (home.filename() == "jre") home = home.parent_path();
    tool_ = home / "bin" / concat("javac", program_suffix);
    folders_ = {home};
  }
  std::error_code fault;
  const std::filesystem::path real = std::filesystem::canonical(tool_, fault);
  if (fault || !tool_.is_absolute()) throw Error(name + " does not work.");
  if (folders_.empty()) folders_.push_back(real.parent_path().parent_path());
  folders_.insert(folders_.end(), {tool_.parent_path(), real.parent_path()});
  // A tool in ~/bin must not bring the whole home with it.
  const char* const home = std::getenv("HOME");
  std::erase_if(folders_, [&](const std::filesystem::path& each) {
    return !each.has_relative_path() || (home != nullptr && std::filesystem::equivalent(each, home, fault));
  });
}

jobs::BuildPlan Toolchain::trial_plan() const {
  const jobs::SourceFile file =
      language_ == Language::python ? jobs::SourceFile{"trial.py", ""}
      : language_ == Language::java
          ? jobs::SourceFile{"Trial.java", "class Trial { public static void main(String[] words) {} }"}
          : jobs::SourceFile{"trial.c", "int main(void) { return 0; }"};
  return {.language = language_, .files = {file}, .sources = {file.path}, .main_class = "Trial"};
}

std::vector<std::string> Toolchain::compile(const jobs::BuildPlan& plan) const {
  std::vector<std::string> words{tool_.string()};
  if (language_ == Language::python) {
    words.insert(words.end(), {"-Ic", python_syntax_check});
  } else if (language_ == Language::java) {
    // javac refuses a comment in an encoding other than the one it is told.
    const bool utf8 = std::all_of(plan.files.begin(), plan.files.end(), is_all_utf8);
    words.insert(words.end(), {"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                               "-nowarn", "-proc:none", "-encoding", utf8 ? "UTF-8" : "ISO-8859-1", "-d",
                               java_classes, "-sourcepath", "./" + plan.source_root});
  } else {
    words.insert(words.end(), {language_ == Language::c ? "-std=gnu17" : "-std=gnu++20", "-O2", "-w",
                               "-Wfatal-errors", "-pthread", "-I.", "-o", native_program});
  }
  for (const std::string& source : plan.sources) words.push_back(as_file_argument(source));
  if (language_ == Language::c) words.emplace_back("-lm");
  return words;
}

std::vector<std::string> Toolchain::start(const jobs::BuildPlan& plan, const std::filesystem::path& folder,
                                          std::uint64_t memory_bytes) const {
  if (language_ == Language::python) return {tool_.string(), "-B", (folder / plan.sources[0]).string()};
  if (language_ != Language::java) return {(folder / native_program).string()};
  // The rest of the memory is for the virtual machine itself.
  return {(tool_.parent_path() / "java").string(),
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          concat("-Xmx", (memory_bytes >> 20) * 3 / 4, 'm'),
          "-cp",
          (folder / java_classes).string(),
          plan.main_class};
}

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
  const auto language = jobs::language_of(program);
  if (language == Language::python)
    return concat(" It is Python, so name its interpreter: ", judge, "python3 ", file);
  if (language == Language::java) return concat(" Compile it first: javac ", file, " && ", java);
  if (language)
    return concat(" Compile it first: ", language == Language::c ? "cc" : "c++", " -O2 -o ", exercise, ' ',
                  file, " && ", judge, "./", exercise);
  if (path.extension() == ".class") return " Start it with Java: " + java;
  if (path.extension() == ".jar") return concat(" Start it with Java: ", judge, "java -jar ", file);
  if (!path.has_parent_path() && fault == std::errc::no_such_file_or_directory)
    return concat(" For the file in this folder, write ./", program, '.');
  return " Compile it first, or name its interpreter: -- python3 FILE.";
}

}  // namespace gridwalk::cli
