#include "classroom/judging/submission.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "classroom/judging/source_outline.hpp"
#include "core/messages/message.hpp"

namespace gridwalk::detail {
namespace {

std::string small_letters(std::string_view text) {
  std::string small(text);
  for (char& letter : small)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | ' ') : letter;
  return small;
}

std::string_view folder_part(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }
std::string_view file_part(std::string_view path) { return path.substr(path.rfind('/') + 1); }
std::string_view stem_part(std::string_view path) {
  return file_part(path).substr(0, file_part(path).rfind('.'));
}
std::string_view extension_part(std::string_view path) {
  return file_part(path).substr(stem_part(path).size());
}

/// A source file, with what is known of it.
struct SourceUnit {
  SourceFile* file;
  Language language;
  SourceOutline outline;
  /// Whether another file includes or imports it.
  bool used = false;
};

bool is_unit_test(const SourceUnit& unit) {
  const std::string stem = small_letters(stem_part(unit.file->path));
  return stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests");
}

bool is_native(Language language) { return language == Language::c || language == Language::cpp; }

std::vector<SourceUnit> outline_all(std::vector<SourceFile>& files) {
  std::vector<SourceUnit> units;
  for (SourceFile& file : files) {
    // javac refuses the byte-order mark that some editors write.
    if (file.text.starts_with("\xEF\xBB\xBF")) file.text.erase(0, 3);
    const auto language = language_of(file.path);
    if (language) units.push_back({&file, *language, outline_source(*language, file.text)});
  }
  for (SourceUnit& unit : units) {
    const std::string_view path = unit.file->path;
    const std::string name(is_native(unit.language) ? file_part(path) : stem_part(path));
    unit.used = std::any_of(units.begin(), units.end(), [&](const SourceUnit& other) {
      return &other != &unit && !is_unit_test(other) && other.outline.uses.contains(name);
    });
  }
  return units;
}

SourceUnit& choose_entry(Exercise exercise, std::vector<SourceUnit>& units) {
  std::vector<SourceUnit*> entries;
  entries.reserve(units.size());
  for (SourceUnit& unit : units) entries.push_back(&unit);
  const auto prefer = [&](const auto& test) {
    if (std::any_of(entries.begin(), entries.end(), test))
      std::erase_if(entries, [&](SourceUnit* unit) { return !test(unit); });
  };
  const auto stem = [](const SourceUnit* unit) { return small_letters(stem_part(unit->file->path)); };
  // Any Python file can be run.
  prefer([](SourceUnit* unit) { return unit->outline.has_main || unit->language == Language::python; });
  prefer([](SourceUnit* unit) { return !is_unit_test(*unit); });
  prefer([](SourceUnit* unit) { return !unit->used; });
  prefer([&](SourceUnit* unit) { return stem(unit) == name_of(exercise); });
  prefer([&](SourceUnit* unit) { return stem(unit) == "main"; });
  prefer([&](SourceUnit* unit) { return stem(unit).find(name_of(exercise)) != std::string::npos; });
  prefer([](SourceUnit* unit) { return unit->outline.has_main; });
  if (entries.size() == 1) return *entries[0];
  throw Error(concat(quote(entries[0]->file->path), " and ", quote(entries[1]->file->path),
                     " could each be the program. Keep one, or name it ", name_of(exercise), " or main."));
}

/// Files that are not beside the entry point are found through their packages.
void plan_java(SourceUnit& entry, std::vector<SourceUnit>& units, BuildPlan& plan) {
  const std::string folder(folder_part(entry.file->path));
  std::string package = entry.outline.package.empty() ? "" : entry.outline.package + '.';
  plan.main_class = concat(
      package, entry.outline.main_class.empty() ? stem_part(entry.file->path) : entry.outline.main_class);
  std::replace(package.begin(), package.end(), '.', '/');
  plan.source_root =
      folder.substr(0, folder.size() - (('/' + folder).ends_with('/' + package) ? package.size() : 0));
  for (SourceUnit& unit : units) {
    const std::string& name = unit.outline.public_class;
    const std::string path = concat(folder_part(unit.file->path), name, ".java");
    const bool taken = std::any_of(units.begin(), units.end(),
                                   [&](const SourceUnit& other) { return other.file->path == path; });
    if (unit.language == Language::java && !name.empty() && name.size() < 200 && !taken)
      unit.file->path = path;
  }
  plan.sources.push_back(entry.file->path);
  for (const SourceUnit& unit : units) {
    if (&unit != &entry && unit.language == Language::java && !unit.outline.has_main &&
        folder_part(unit.file->path) == folder && !is_unit_test(unit))
      plan.sources.push_back(unit.file->path);
  }
}

void plan_native(const SourceUnit& entry, const std::vector<SourceUnit>& units, BuildPlan& plan) {
  plan.sources.push_back(entry.file->path);
  for (const SourceUnit& unit : units) {
    if (&unit == &entry || !is_native(unit.language) || unit.outline.has_main || unit.used) continue;
    plan.sources.push_back(unit.file->path);
    if (unit.language == Language::cpp) plan.language = Language::cpp;
  }
}

}  // namespace

std::string_view name_of(Language language) {
  constexpr std::array<std::string_view, 4> names{"C", "C++", "Java", "Python"};
  return names[static_cast<std::size_t>(language)];
}

std::optional<Language> language_of(std::string_view path) {
  const std::string extension = small_letters(extension_part(path));
  if (extension_part(path) == ".c") return Language::c;
  for (const std::string_view cpp : {".cpp", ".cc", ".cxx", ".c++", ".c"}) {
    if (extension == cpp) return Language::cpp;
  }
  if (extension == ".java") return Language::java;
  if (extension == ".py") return Language::python;
  return std::nullopt;
}

bool is_source(std::string_view path) {
  constexpr std::array<std::string_view, 7> headers{".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".tpp"};
  return language_of(path) ||
         std::count(headers.begin(), headers.end(), small_letters(extension_part(path))) > 0;
}

BuildPlan plan_build(Exercise exercise, std::vector<SourceFile> files) {
  std::vector<SourceUnit> units = outline_all(files);
  if (units.empty()) throw Error("it has no C, C++, Java or Python source file.");
  SourceUnit& entry = choose_entry(exercise, units);
  BuildPlan plan{.language = entry.language};
  if (entry.language == Language::python) plan.sources.push_back(entry.file->path);
  if (entry.language == Language::java) plan_java(entry, units, plan);
  if (is_native(entry.language)) plan_native(entry, units, plan);
  plan.files = std::move(files);
  return plan;
}

}  // namespace gridwalk::detail
