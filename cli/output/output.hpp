#pragma once

#include <string>
#include <string_view>

#include "jobs/support.hpp"
#include "output/system.hpp"

namespace gridwalk::cli {

/// Standard output, or a file that is replaced only when `finish` has it whole. A failed write throws,
/// and a closed pipe ends the program quietly.
class Output final : public jobs::Sink {
 public:
  /// An empty path or `-` is standard output. Throws for a path that cannot be written, or that is an input.
  explicit Output(const std::string& path = {});
  ~Output() override;

  void write(std::string_view bytes) override;
  [[nodiscard]] bool coloured() const override { return coloured_; }
  void ink(jobs::Ink ink) override;
  void heat(double fraction) override;

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  void flush();
  void finish();

 private:
  void send(std::string_view bytes);
  void set_colour(std::string escape);

  OutputFile file_;
  std::string buffer_;
  std::string colour_;
  bool is_terminal_;
  bool coloured_;
};

/// Whether colour is welcome on a terminal: `NO_COLOR` is unset or empty, and the terminal is not dumb.
[[nodiscard]] bool colour_allowed();

}  // namespace gridwalk::cli
