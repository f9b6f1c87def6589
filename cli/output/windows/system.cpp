#include "output/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "jobs/support.hpp"
#include "output/windows/handle.hpp"

// It needs windows.h before it.
#include <shellapi.h>

namespace gridwalk::cli {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr)
}

bool is_console(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

/// The console as it was found. It belongs to the shell, and outlives the program.
struct ConsoleSettings {
  UINT input_page = 0;
  UINT output_page = 0;
  std::array<DWORD, 3> modes{};
  bool takes_escapes = true;
};

constinit ConsoleSettings found_console;

void restore_console() {
  if (found_console.output_page == 0) return;
  SetConsoleCP(found_console.input_page);
  SetConsoleOutputCP(found_console.output_page);
  for (const int descriptor : {2, 1}) SetConsoleMode(handle_of(descriptor), found_console.modes[descriptor]);
}

void take_console() {
  if (!is_console(0) && !is_console(1) && !is_console(2)) return;
  found_console = {GetConsoleCP(), GetConsoleOutputCP()};
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
  for (const int descriptor : {1, 2}) {
    DWORD& mode = found_console.modes[descriptor];
    if (GetConsoleMode(handle_of(descriptor), &mode) == 0) continue;
    found_console.takes_escapes =
        SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
  }
  std::atexit(restore_console);
}

/// Has the system delete a file once it is closed, as it is however the program ends.
bool doom(HANDLE file, bool doomed) {
  FILE_DISPOSITION_INFO disposition{doomed};
  return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition) != 0;
}

/// Such as `NUL` or a named pipe.
bool is_device(const std::wstring& path) {
  const Handle file(CreateFileW(path.c_str(), 0, share_all, nullptr, OPEN_EXISTING, 0, nullptr));
  return path.starts_with(L"\\\\.\\") || (file && GetFileType(file.get()) != FILE_TYPE_DISK);
}

}  // namespace

std::vector<std::string> start_up(int /*argc*/, char** /*argv*/) {
  for (const int descriptor : {0, 1, 2}) _setmode(descriptor, _O_BINARY);
  take_console();
  SetConsoleCtrlHandler([](DWORD) -> BOOL { return restore_console(), FALSE; }, TRUE);
  // A judged program inherits this, and so crashes without a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                              LocalFree);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words.get()[i]));
  return arguments;
}

bool is_terminal(Stream stream) { return is_console(static_cast<int>(stream)); }

bool terminal_is_dumb() { return !found_console.takes_escapes; }

const char* end_of_input_keys() { return "Ctrl-Z and Enter"; }

std::optional<FileState> state_of(const std::string& path) {
  const Handle named(
      path == "-" ? nullptr
                  : CreateFileW(widen(path).c_str(), 0, share_all, nullptr, OPEN_EXISTING, 0, nullptr));
  HANDLE file = path == "-" ? handle_of(0) : named.get();
  BY_HANDLE_FILE_INFORMATION facts{};
  if (file == nullptr || GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &facts) == 0)
    return std::nullopt;
  const auto join = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
  return FileState{facts.dwVolumeSerialNumber, join(facts.nFileIndexHigh, facts.nFileIndexLow),
                   static_cast<std::int64_t>(join(facts.nFileSizeHigh, facts.nFileSizeLow)),
                   static_cast<std::int64_t>(
                       join(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime))};
}

// Windows lets nobody cut short a file that is mapped.
void guard_mapping(std::string_view /*bytes*/, std::string /*line*/, int /*status*/) {}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  if (!path_.empty()) open_path();
}

OutputFile::~OutputFile() {
  if (!path_.empty() && descriptor_ >= 0) _close(descriptor_);
}

void OutputFile::open_path() {
  const std::wstring path = widen(path_);
  Handle file;
  if (is_device(path)) {
    file = Handle(CreateFileW(path.c_str(), GENERIC_WRITE, share_all, nullptr, OPEN_EXISTING, 0, nullptr));
  } else {
    const Handle old(CreateFileW(path.c_str(), GENERIC_WRITE, share_all, nullptr, OPEN_EXISTING, 0, nullptr));
    if (!old && GetLastError() != ERROR_FILE_NOT_FOUND) fail();
    target_ = path_;
    for (int attempt = 0; attempt == 0 || (!file && GetLastError() == ERROR_FILE_EXISTS); ++attempt) {
      draft_ = (std::filesystem::path(path).parent_path() /
                jobs::concat(".gridwalk-", GetCurrentProcessId(), '-', attempt))
                   .string();
      file = Handle(
          CreateFileW(widen(draft_).c_str(), GENERIC_WRITE | DELETE, 0, nullptr, CREATE_NEW, 0, nullptr));
    }
    if (file) doom(file.get(), true);
  }
  if (!file) fail();
  descriptor_ = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_BINARY);
}

bool OutputFile::is_terminal() const { return is_console(descriptor_); }

void OutputFile::write(std::string_view bytes) {
  for (DWORD sent = 0; !bytes.empty(); bytes.remove_prefix(sent)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
    if (WriteFile(handle_of(descriptor_), bytes.data(), size, &sent, nullptr) != 0) continue;
    const DWORD cause = GetLastError();
    if (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED)
      throw ClosedPipe{};
    fail();
  }
}

void OutputFile::try_write(std::string_view bytes) const noexcept {
  DWORD sent = 0;
  WriteFile(handle_of(descriptor_), bytes.data(), static_cast<DWORD>(bytes.size()), &sent, nullptr);
}

void OutputFile::finish() {
  if (draft_.empty()) return;
  doom(handle_of(descriptor_), false);
  _close(std::exchange(descriptor_, -1));
  const std::wstring draft = widen(std::exchange(draft_, {}));
  if (MoveFileExW(draft.c_str(), widen(target_).c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return;
  const DWORD cause = GetLastError();
  DeleteFileW(draft.c_str());
  SetLastError(cause);
  fail();
}

void OutputFile::fail() const {
  const std::string cause = last_error().message();
  throw Error({path_.empty() ? "<stdout>" : path_}, jobs::concat("cannot write it: ", cause, '.'));
}

}  // namespace gridwalk::cli
