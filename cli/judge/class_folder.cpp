#include "judge/class_folder.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "gridwalk/error.hpp"
#include "output/console.hpp"

namespace gridwalk::cli {
namespace {

namespace fs = std::filesystem;
using jobs::concat;

constexpr std::size_t most_source_files = 500;
constexpr std::uintmax_t most_source_bytes = std::uintmax_t{8} << 20;

/// What archivers, editors and build tools leave beside a student's work.
bool is_clutter(const fs::path& path) {
  const std::string name = path.filename().string();
  std::error_code ignored;
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" || name == "CMakeFiles" ||
         name == "Thumbs.db" || name == "desktop.ini" || fs::exists(path / "pyvenv.cfg", ignored);
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
  std::error_code fault;
  std::vector<fs::path> paths;
  for (fs::directory_iterator entry(folder, fault), end; !fault && entry != end; entry.increment(fault)) {
    if (!is_clutter(entry->path())) paths.push_back(entry->path());
  }
  if (fault) throw Error({folder.string()}, concat("cannot read this folder: ", fault.message(), '.'));
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// The files under `folder`. A link to a folder is not followed.
void gather_files(const fs::path& folder, std::vector<fs::path>& files) {
  std::error_code ignored;
  for (const fs::path& path : sorted_entries(folder)) {
    if (fs::is_directory(fs::symlink_status(path, ignored))) gather_files(path, files);
    if (fs::is_regular_file(path, ignored)) files.push_back(path);
  }
}

std::vector<jobs::SourceFile> read_sources(const fs::path& entry) {
  std::error_code fault;
  // A link may have come in an archive, and lead to someone else's work.
  if (fs::is_symlink(entry, fault)) throw Error("it is a symbolic link, and those are not followed.");
  const bool is_folder = fs::is_directory(entry, fault);
  std::vector<fs::path> paths;
  if (is_folder) gather_files(entry, paths);
  if (fs::is_regular_file(entry, fault)) paths.push_back(entry);

  std::vector<jobs::SourceFile> files;
  std::uintmax_t bytes = 0;
  bool has_archive = false;
  for (const fs::path& path : paths) {
    protect(path.string());
    for (const char* const packed : {".zip", ".tar", ".gz", ".tgz", ".rar", ".7z"})
      has_archive = has_archive || path.extension() == packed;
    if (!jobs::is_source(path.string()) || fs::is_symlink(path, fault)) continue;
    const std::uintmax_t size = fs::file_size(path, fault);
    std::ifstream file(path, std::ios::binary);
    if (fault || !file) throw Error({path.string()}, "cannot read it.");
    bytes += size;
    if (files.size() == most_source_files || bytes > most_source_bytes)
      throw Error(concat("it is past the limit of ", most_source_files, " source files and ",
                         most_source_bytes >> 20, " MiB."));
    files.push_back({(is_folder ? path.lexically_relative(entry) : path.filename()).generic_string(),
                     {std::istreambuf_iterator<char>(file), {}}});
  }
  if (files.empty() && has_archive) throw Error("it is an archive. Unpack it into a folder.");
  return files;
}

}  // namespace

std::vector<jobs::Submission> read_submissions(const std::string& folder,
                                               const std::vector<std::string>& own) {
  std::vector<jobs::Submission> submissions;
  for (const fs::path& entry : sorted_entries(folder)) {
    std::error_code ignored;
    const auto is_entry = [&](const std::string& path) { return fs::equivalent(entry, path, ignored); };
    // An output that is named for a source file is a slip, and must not replace it.
    if (std::any_of(own.begin(), own.end(), is_entry) && !jobs::is_source(entry.string())) continue;
    jobs::Submission& submission =
        submissions.emplace_back(jobs::Submission{.name = entry.filename().string()});
    try {
      submission.files = read_sources(entry);
    } catch (const Error& error) {
      submission.fault = error.what();
    }
  }
  if (submissions.empty()) throw Error({folder}, "there are no submissions in this folder.");
  return submissions;
}

std::vector<jobs::OwnCase> read_own_cases(const std::string& folder) {
  std::vector<fs::path> paths;
  gather_files(folder, paths);
  std::vector<jobs::OwnCase> cases;
  for (const fs::path& path : paths) {
    if (path.extension() != ".in") continue;
    jobs::OwnCase& own = cases.emplace_back(jobs::OwnCase{load(path.string())});
    for (const char* const extension : {".ans", ".out"}) {
      const fs::path answer = fs::path(path).replace_extension(extension);
      std::error_code fault;
      // A Kattis package may leave one empty.
      if (const auto size = fs::file_size(answer, fault); !fault && size > 0)
        own.answer = load(answer.string());
    }
  }
  if (cases.empty()) throw Error({folder}, "there are no .in files in this folder.");
  return cases;
}

void make_folder(const std::string& folder) {
  std::error_code fault;
  fs::create_directories(folder, fault);
  if (fault) throw Error({folder}, concat("cannot make this folder: ", fault.message(), '.'));
}

}  // namespace gridwalk::cli
