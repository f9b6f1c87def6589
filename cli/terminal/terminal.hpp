#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "jobs/terminal.hpp"

namespace gridwalk::cli {

/// Throws unless standard output is a terminal that can move its cursor.
void require_terminal();

/// Takes over the terminal on standard output: its alternate screen, and its keys one by one with no echo.
/// It gives the terminal back when it is destroyed, when a signal ends the program, and for as long as
/// Ctrl-Z suspends it. Only one may exist at a time.
class Terminal {
 public:
  using Clock = std::chrono::steady_clock;

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// All of the window, as it is now.
  [[nodiscard]] jobs::Window window() const;

  /// Whether the screen has been resized or lent out since the last call, and so must be drawn afresh.
  [[nodiscard]] bool take_disturbance();

  /// False once there can be no more keys.
  [[nodiscard]] bool has_keys() const { return has_keys_; }

  /// What was typed, as soon as there is any. Empty at `deadline`, or when the screen is disturbed.
  [[nodiscard]] std::string wait(std::optional<Clock::time_point> deadline);

 private:
  bool has_keys_ = false;
};

}  // namespace gridwalk::cli
