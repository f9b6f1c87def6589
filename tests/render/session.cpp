#include "session.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "support/run.hpp"

namespace gridwalk::test {
namespace {

/// As much of a terminal as the player uses: moving the cursor, and wiping or swapping the screen.
struct Display {
  void obey(char command, const std::string& arguments) {
    if (command == 'H') {
      row = std::stoul(arguments) - 1;
      column = std::stoul(arguments.substr(arguments.find(';') + 1)) - 1;
    } else if (command == 'J' || arguments == "?1049") {
      *this = {};
    }
  }

  void put(char byte) {
    if (byte == '\n') {
      ++row;
    } else if (byte == '\r') {
      column = 0;
    } else if ((byte & 0xC0) != 0x80) {
      lines.resize(std::max(lines.size(), row + 1));
      lines[row].resize(std::max(lines[row].size(), column + 1), ' ');
      lines[row][column++] = (byte & 0x80) == 0 ? byte : '?';
    }
  }

  std::vector<std::string> lines;
  std::size_t row = 0;
  std::size_t column = 0;
};

}  // namespace

Session::Session(const std::string& script, int columns, int rows)
    : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
  if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0)
    throw std::runtime_error("no pseudo-terminal");
  slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
  resize(columns, rows);
  const std::string folder = built("");
  const std::string whole =
      "PATH=\"$0:$PATH\"; export TERM=xterm LC_ALL=C.UTF-8; unset NO_COLOR; ulimit -c 0\n" + script;
  child_ = fork();
  if (child_ < 0) throw std::runtime_error("cannot fork");
  if (child_ > 0) return;
  setsid();
  ioctl(slave_, TIOCSCTTY, 0);
  for (const int stream : {0, 1, 2}) dup2(slave_, stream);
  close(master_);
  close(slave_);
  // Whatever runs the tests may have ignored these.
  for (const int number : {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGTTOU}) std::signal(number, SIG_DFL);
  execlp("bash", "bash", "-c", whole.c_str(), folder.c_str(), nullptr);
  _exit(127);
}

Session::~Session() {
  close(master_);
  close(slave_);
  if (status_ >= 0) return;
  kill(child_, SIGKILL);
  waitpid(child_, nullptr, 0);
}

void Session::type(std::string_view keys) const {
  if (write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("cannot type");
}

void Session::resize(int columns, int rows) const {
  const winsize size{.ws_row = static_cast<unsigned short>(rows),
                     .ws_col = static_cast<unsigned short>(columns)};
  ioctl(master_, TIOCSWINSZ, &size);
}

void Session::signal(int number) const { kill(child_, number); }

template <class Done>
bool Session::read_until(Done done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!done()) {
    const bool ended = status_ >= 0;
    pollfd ready{master_, POLLIN, 0};
    std::array<char, 1 << 16> chunk{};
    const ssize_t count = poll(&ready, 1, 5) > 0 ? read(master_, chunk.data(), chunk.size()) : 0;
    if (count > 0) bytes_.append(chunk.data(), count);
    if ((ended && count <= 0) || std::chrono::steady_clock::now() > deadline) return false;
    int status = 0;
    if (!ended && waitpid(child_, &status, WNOHANG) == child_) {
      status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
  }
  return true;
}

bool Session::shows(std::string_view text) {
  return read_until([&] { return screen().find(text) != std::string::npos; });
}

int Session::finish() {
  read_until([] { return false; });
  return status_;
}

std::string Session::screen() const {
  Display display;
  for (std::size_t i = 0; i < bytes_.size(); ++i) {
    if (bytes_[i] != '\x1b') {
      display.put(bytes_[i]);
      continue;
    }
    const std::size_t end = bytes_.find_first_not_of("0123456789;?", i + 2);
    if (end == std::string::npos) break;
    display.obey(bytes_[end], bytes_.substr(i + 2, end - i - 2));
    i = end;
  }
  std::string text;
  for (const std::string& line : display.lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

bool Session::is_cooked() const {
  termios mode{};
  return tcgetattr(master_, &mode) == 0 && (mode.c_lflag & ICANON) != 0 && (mode.c_lflag & ECHO) != 0;
}

}  // namespace gridwalk::test
