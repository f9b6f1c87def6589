#pragma once

// Standard error.

#include <chrono>
#include <string>
#include <string_view>

#include "jobs/listener.hpp"
#include "output/inputs.hpp"

namespace gridwalk::cli {

/// `gridwalk: message` and a line feed, as plain text.
[[nodiscard]] std::string line_for(std::string_view message);

/// Prints that line on standard error.
void tell(std::string_view message);
/// Prints `gridwalk: warning: message`.
void warn(std::string_view message);

/// Prints the program's own `text` on standard error, as it is.
void show_usage(std::string_view text);

/// Clears the line of progress before a result goes to the terminal. If that `ends_mid_line`, progress stays
/// away until the line is whole.
void make_way_for_output(bool ends_mid_line);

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
