#pragma once

// What the command's Windows files share.

#include <windows.h>

#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

namespace gridwalk::cli {

/// Owns a handle, or none.
class Handle {
 public:
  Handle() = default;
  explicit Handle(HANDLE handle) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept : handle_(other.release()) {}
  Handle& operator=(Handle other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() {
    if (handle_ != nullptr) CloseHandle(handle_);
  }

  [[nodiscard]] HANDLE get() const { return handle_; }
  [[nodiscard]] HANDLE release() { return std::exchange(handle_, nullptr); }
  explicit operator bool() const { return handle_ != nullptr; }

 private:
  HANDLE handle_ = nullptr;
};

/// UTF-8 as the system's UTF-16, and back.
[[nodiscard]] inline std::wstring widen(const std::string& text) {
  return std::filesystem::path(text).native();
}
[[nodiscard]] inline std::string narrow(const std::wstring& text) {
  return std::filesystem::path(text).string();
}

/// The calling thread's last error, in the words that other systems use where there are any.
[[nodiscard]] inline std::error_code last_error() {
  const std::error_code code(static_cast<int>(GetLastError()), std::system_category());
  const std::error_condition general = code.default_error_condition();
  return general.category() == std::generic_category() ? std::error_code(general.value(), general.category())
                                                       : code;
}

}  // namespace gridwalk::cli
