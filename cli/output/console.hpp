#pragma once

// Standard input and standard error.

#include <chrono>
#include <string>
#include <string_view>

#include "jobs/listener.hpp"

namespace gridwalk::cli {

/// Prints `gridwalk: message` on standard error, as plain text.
void tell(std::string_view message);
/// Prints `gridwalk: warning: message`.
void warn(std::string_view message);

/// Prints the program's own `text` on standard error, as it is.
void show_usage(std::string_view text);

/// Reads a file, or standard input for `-` or no name, saying so when that means waiting for a terminal.
[[nodiscard]] detail::Input load(const std::string& path);

/// Notes a file that is read some other way. `Output` never replaces a file that was loaded or noted.
void protect(const std::string& path);
[[nodiscard]] bool is_protected(const std::string& path);

/// A line of progress on standard error. It shows only on a terminal, and only once a job has proved slow.
class Progress {
 public:
  explicit Progress(std::string label);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(double fraction);

 private:
  std::string label_;
  std::chrono::steady_clock::time_point next_;
  bool enabled_;
  bool shown_ = false;
};

/// Puts what a job says on standard error, with its hints as flags.
class Console final : public jobs::Listener {
 public:
  /// Findings show only if it is `verbose`.
  explicit Console(bool verbose = false) : verbose_(verbose) {}

  void finding(const jobs::Message& message) override;
  void note(const jobs::Message& message) override;
  void warning(const jobs::Message& message) override;
  void reading(const std::string& path) override { protect(path); }
  [[nodiscard]] jobs::Progress begin(std::string_view task) override;

 private:
  bool verbose_;
};

}  // namespace gridwalk::cli
