#pragma once

#include <string>
#include <string_view>

#include "core/sink.hpp"

namespace gridwalk::cli {

/// Thrown when whoever reads the output has gone. It is no fault.
struct ClosedPipe {};

/// Standard output, or a file that is replaced only when `finish` has it whole. A failed write throws,
/// and a closed pipe ends the program quietly.
class Output final : public detail::Sink {
 public:
  /// An empty path or `-` is standard output. Throws for a path that cannot be written, or that is an input.
  explicit Output(const std::string& path = {});
  ~Output() override;

  void write(std::string_view bytes) override;
  [[nodiscard]] bool coloured() const override { return coloured_; }
  void ink(detail::Ink ink) override;
  void heat(double fraction) override;

  [[nodiscard]] bool is_terminal() const;
  void flush();
  void finish();

 private:
  void open_file();
  void send(std::string_view bytes);
  void set_colour(std::string escape);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;
  std::string draft_;
  std::string buffer_;
  std::string colour_;
  int descriptor_ = 1;
  bool coloured_ = false;
};

/// Whether colour is welcome on a terminal: `NO_COLOR` is unset or empty, and the terminal is not dumb.
[[nodiscard]] bool colour_allowed();

}  // namespace gridwalk::cli
