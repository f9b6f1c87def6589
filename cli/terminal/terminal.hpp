#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "jobs/terminal.hpp"

namespace gridwalk::cli {

/// Takes over the terminal on standard output: its alternate screen, and its keys one by one with no echo.
/// It gives the terminal back when it is destroyed, when a signal ends the program, and for as long as
/// Ctrl-Z suspends it. Only one may exist at a time.
class Terminal {
 public:
  using Clock = std::chrono::steady_clock;

  // The alternate screen, the cursor, and wrapping at the right edge.
  static constexpr std::string_view opening = "\x1b[?1049h\x1b[?25l\x1b[?7l";
  static constexpr std::string_view closing = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
  static constexpr int longest_side = 2000;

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
