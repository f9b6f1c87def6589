#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <thread>

#include "judge/process.hpp"
#include "output/windows/handle.hpp"

namespace gridwalk::cli {

const char* const program_suffix = ".exe";

std::optional<std::filesystem::path> find_program(const std::string& name) {
  // What the tools are called here. A `python3` is as a rule the stub that opens Microsoft's store.
  const std::map<std::string, std::string> usual{{"cc", "gcc"}, {"c++", "g++"}, {"python3", "python"}};
  std::filesystem::path wanted = usual.contains(name) ? usual.at(name) : name;
  // Only a real program: a batch file would have its arguments read by a shell.
  if (_wcsicmp(wanted.extension().c_str(), L".exe") != 0) wanted += program_suffix;
  std::error_code fault;
  if (wanted.has_parent_path()) {
    return is_regular_file(wanted, fault) ? std::optional(absolute(wanted)) : std::nullopt;
  }
  // A submission in the current folder must not stand in for a compiler, so the system's own search is not
  // used.
  const wchar_t* const folders = _wgetenv(L"PATH");
  std::array<wchar_t, 4096> found{};
  const DWORD size = SearchPathW(folders == nullptr ? L";" : folders, wanted.c_str(), nullptr, found.size(),
                                 found.data(), nullptr);
  if (size == 0 || size >= found.size()) return std::nullopt;
  return found.data();
}

int usable_cores() { return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)); }

std::shared_ptr<const std::filesystem::path> make_temporary_folder() {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / jobs::concat("gridwalk-", std::random_device()());
  if (CreateDirectoryW(folder.c_str(), nullptr) == 0) {
    throw Error({folder.string()}, "cannot make this folder: " + last_error().message() + '.');
  }
  return {new std::filesystem::path(folder), [](const std::filesystem::path* path) {
            remove_folder(*path);
            delete path;
          }};
}

void remove_folder(const std::filesystem::path& folder) noexcept {
  // A program that has just been ended holds its files for a moment more.
  std::error_code fault;
  for (int tries = 0; remove_all(folder, fault), fault && tries < 50; ++tries) Sleep(20);
}

}  // namespace gridwalk::cli
