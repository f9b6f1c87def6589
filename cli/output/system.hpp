#pragma once

// The operating system's files and signals. The rest of the command reaches them only through this,
// terminal/terminal.hpp and judge/.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk::cli {

enum class Stream { input, output, error };

[[nodiscard]] bool is_terminal(Stream stream);

/// Whether the terminal cannot move its cursor or show colour.
[[nodiscard]] bool terminal_is_dumb();
/// What the user presses to end typed input.
[[nodiscard]] const char* end_of_input_keys();

/// Makes the standard streams carry bytes as they are, and a closed pipe a failed write. Returns the
/// command's arguments, in UTF-8.
[[nodiscard]] std::vector<std::string> start_up(int argc, char** argv);

/// An ordinary file at one moment.
struct FileState {
  /// No link or other spelling of its path changes these two.
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::int64_t size = 0;
  std::int64_t modified = 0;

  [[nodiscard]] bool is_same_file(const FileState& other) const {
    return device == other.device && inode == other.inode;
  }
  friend bool operator==(const FileState&, const FileState&) = default;
};

/// Empty unless `path` is an ordinary file. `-` is standard input.
[[nodiscard]] std::optional<FileState> state_of(const std::string& path);

/// If the file that `bytes` are mapped from is cut short, reading them prints `line` on standard error,
/// removes any unfinished output, and exits with `status`.
void guard_mapping(std::string_view bytes, std::string line, int status);

/// Thrown when whoever reads the output has gone. It is no fault.
struct ClosedPipe {};

/// Where bytes go, unbuffered. An ordinary file is replaced only by `finish`. A device, a pipe or a stream
/// that is already open, such as /dev/stderr, is written as it stands. A failure throws `Error` with the
/// cause.
class OutputFile {
 public:
  /// An empty path is standard output.
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] bool is_terminal() const;
  void write(std::string_view bytes);
  /// Writes what it can at once, and never fails.
  void try_write(std::string_view bytes) const noexcept;
  void finish();

 private:
  void open_path();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;
  std::string draft_;
  int descriptor_ = 1;
  bool widened_ = false;
  std::size_t longest_write_ = SIZE_MAX;
};

}  // namespace gridwalk::cli
