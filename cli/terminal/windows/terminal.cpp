#include "terminal/terminal.hpp"

#include <algorithm>
#include <atomic>
#include <string_view>

#include "output/output.hpp"
#include "output/windows/handle.hpp"

namespace gridwalk::cli {
namespace {

// Ctrl-C is handled on a thread of its own, which shares these.
HANDLE keyboard = nullptr;
DWORD keyboard_mode = 0;
std::atomic<bool> taken = false;
bool disturbed = false;
jobs::Window last_window;

void send_codes(std::string_view codes) {
  DWORD sent = 0;
  WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), codes.data(), static_cast<DWORD>(codes.size()), &sent, nullptr);
}

BOOL WINAPI give_back(DWORD /*event*/) {
  if (!taken.exchange(false)) return FALSE;
  FlushConsoleInputBuffer(keyboard);
  SetConsoleMode(keyboard, keyboard_mode);
  send_codes(Terminal::closing);
  return FALSE;
}

/// A key as a terminal would send it.
std::string bytes_of(const KEY_EVENT_RECORD& key) {
  if (key.bKeyDown == 0) return {};
  if (key.wVirtualKeyCode == VK_RIGHT) return "\x1b[C";
  if (key.wVirtualKeyCode == VK_LEFT) return "\x1b[D";
  const wchar_t character = key.uChar.UnicodeChar;
  return character > 0 && character < 0x80 ? std::string(1, static_cast<char>(character)) : std::string();
}

}  // namespace

Terminal::Terminal() {
  keyboard = CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                         OPEN_EXISTING, 0, nullptr);
  has_keys_ = GetConsoleMode(keyboard, &keyboard_mode) != 0;
  SetConsoleMode(keyboard, (keyboard_mode & ~(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT)) | ENABLE_WINDOW_INPUT);
  taken = disturbed = true;
  SetConsoleCtrlHandler(give_back, TRUE);
  send_codes(opening);
}

Terminal::~Terminal() {
  give_back(0);
  SetConsoleCtrlHandler(give_back, FALSE);
  const Handle closed(keyboard);
}

jobs::Window Terminal::window() const {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  const bool known = GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) != 0;
  return {.columns = known ? std::min(screen.srWindow.Right - screen.srWindow.Left + 1, longest_side) : 80,
          .rows = known ? std::min(screen.srWindow.Bottom - screen.srWindow.Top + 1, longest_side) : 24,
          .colour = colour_allowed(),
          .unicode = true};
}

bool Terminal::take_disturbance() {
  const jobs::Window now = window();
  const jobs::Window before = std::exchange(last_window, now);
  return std::exchange(disturbed, false) || now.columns != before.columns || now.rows != before.rows;
}

std::string Terminal::wait(std::optional<Clock::time_point> deadline) {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline.value_or(Clock::now()) - Clock::now());
  const DWORD timeout = deadline ? static_cast<DWORD>(std::max<std::int64_t>(left.count(), 0)) : INFINITE;
  if (!has_keys_) return Sleep(timeout), std::string();
  if (WaitForSingleObject(keyboard, timeout) == WAIT_TIMEOUT) return {};
  INPUT_RECORD event{};
  DWORD count = 0;
  has_keys_ = ReadConsoleInputW(keyboard, &event, 1, &count) != 0;
  return has_keys_ && event.EventType == KEY_EVENT ? bytes_of(event.Event.KeyEvent) : std::string();
}

}  // namespace gridwalk::cli
