#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

namespace gridwalk::test {

/// A bash script on a pseudo-terminal of its own, in which `gridwalk` is the one under test.
class Session {
 public:
  explicit Session(const std::string& script, int columns = 80, int rows = 24);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  void type(std::string_view keys) const;
  void resize(int columns, int rows) const;
  /// Signals the script, or the program that it has become by `exec`.
  void signal(int number) const;

  /// Reads until the screen shows `text`. False if that never comes.
  [[nodiscard]] bool shows(std::string_view text);
  /// Reads to the end, and returns the exit status, or 128 plus the signal that ended it.
  int finish();

  /// Everything that was written to the terminal.
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  /// The text on the screen now, a line a row.
  [[nodiscard]] std::string screen() const;
  /// Whether the terminal reads whole lines and echoes them, as a shell leaves it for a command.
  [[nodiscard]] bool is_cooked() const;

 private:
  template <class Done>
  bool read_until(Done done);

  int master_ = -1;
  int slave_ = -1;
  pid_t child_ = -1;
  int status_ = -1;
  std::string bytes_;
};

}  // namespace gridwalk::test
