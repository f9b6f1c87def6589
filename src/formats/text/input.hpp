#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "gridwalk/error.hpp"

namespace gridwalk::detail {

/// The bytes of a file, and its name for messages. Copies share the bytes.
struct Input {
  std::string name;
  std::string_view bytes;
  /// Keeps `bytes` alive. Empty when they are the caller's.
  std::shared_ptr<const void> owner = {};
  /// The encoding of its text, if the user named one.
  std::string encoding = {};
};

/// The unsigned number in `size` bytes, at most eight, from `at`. Past the end it is 0.
[[nodiscard]] inline std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size,
                                             bool big_endian = false) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < size && at <= bytes.size() && size <= bytes.size() - at; ++i)
    value = value << 8 | static_cast<unsigned char>(bytes[big_endian ? at + i : at + size - 1 - i]);
  return value;
}

struct InputOptions {
  std::string encoding = {};
  /// Maps a large file, which saves a copy. If another program then truncates it, reading raises SIGBUS, so
  /// this is only for a process that handles that signal.
  bool mapped = false;
};

/// What to throw when the system will not read a file.
[[nodiscard]] Error unreadable(const std::string& name, const std::system_error& fault);

/// Reads a whole file; `-` is standard input, named `<stdin>`. Throws if it cannot be read, and as
/// soon as its opening shows that it is neither text nor a known binary format.
[[nodiscard]] Input read_input(const std::string& path, const InputOptions& options = {});

}  // namespace gridwalk::detail
