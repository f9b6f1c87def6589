#include "terminal/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "output/output.hpp"

namespace gridwalk::cli {
namespace {

constexpr std::array signals{SIGWINCH, SIGCONT, SIGTSTP, SIGINT,  SIGTERM, SIGHUP, SIGQUIT, SIGALRM,
                             SIGUSR1,  SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS, SIGFPE,  SIGILL};

// The handlers share these, so they call only what is safe in a signal.
std::array<struct sigaction, signals.size()> former_actions;
termios former_mode;
int keyboard = -1;
std::atomic<bool> taken = false;
std::atomic<bool> disturbed = false;

/// Holds back the signals above for as long as it lives.
class Hold {
 public:
  Hold() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : signals) sigaddset(&held, signal);
    sigprocmask(SIG_BLOCK, &held, &before);
  }
  Hold(const Hold&) = delete;
  Hold& operator=(const Hold&) = delete;
  ~Hold() { sigprocmask(SIG_SETMASK, &before, nullptr); }

  sigset_t before{};
};

void send(std::string_view codes) {
  [[maybe_unused]] const ssize_t sent = write(STDOUT_FILENO, codes.data(), codes.size());
}

bool in_background() {
  const pid_t owner = tcgetpgrp(STDOUT_FILENO);
  return owner > 0 && owner != getpgrp();
}

void take() {
  if (keyboard >= 0) {
    termios mode = former_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &mode);
  }
  if (!taken.exchange(true)) send(Terminal::opening);
  disturbed = true;
}

void give_back() {
  if (!taken.exchange(false)) return;
  if (keyboard >= 0 && !in_background()) {
    tcflush(keyboard, TCIFLUSH);
    tcsetattr(keyboard, TCSANOW, &former_mode);
  }
  send(Terminal::closing);
}

/// Lets `signal` do what it would have done with no handler of ours.
void pass_on(int signal) {
  const std::size_t index = std::find(signals.begin(), signals.end(), signal) - signals.begin();
  struct sigaction ours{};
  sigaction(signal, &former_actions[index], &ours);
  raise(signal);
  sigaction(signal, &ours, nullptr);
}

void on_signal(int signal) {
  const int saved_errno = errno;
  if (signal != SIGWINCH && signal != SIGCONT) {
    give_back();
    pass_on(signal);
  }
  disturbed = true;
  errno = saved_errno;
}

/// The terminal that standard output shows on, open for reading, whatever standard input is. A job that
/// starts in the background has no claim on the keys.
int open_keyboard() {
  if (in_background()) return -1;
  const bool controlling = tcgetpgrp(STDOUT_FILENO) >= 0;
  int descriptor = controlling ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
  if (descriptor < 0) descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  if (descriptor < 0 || (descriptor < FD_SETSIZE && tcgetattr(descriptor, &former_mode) == 0))
    return descriptor;
  close(descriptor);
  return -1;
}

bool locale_is_utf8() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view locale = value;
    return locale.find("UTF") != std::string_view::npos || locale.find("utf") != std::string_view::npos;
  }
  return false;
}

}  // namespace

Terminal::Terminal() {
  const Hold hold;
  keyboard = open_keyboard();
  has_keys_ = keyboard >= 0;
  struct sigaction action{};
  action.sa_handler = on_signal;
  action.sa_flags = SA_NODEFER;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &former_actions[i]);
    if (former_actions[i].sa_handler != SIG_IGN) sigaction(signals[i], &action, nullptr);
  }
  take();
}

Terminal::~Terminal() {
  const Hold hold;
  give_back();
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &former_actions[i], nullptr);
  if (keyboard >= 0) close(keyboard);
  keyboard = -1;
}

jobs::Window Terminal::window() const {
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {.columns = size.ws_col == 0 ? 80 : std::min<int>(size.ws_col, longest_side),
          .rows = size.ws_row == 0 ? 24 : std::min<int>(size.ws_row, longest_side),
          .colour = colour_allowed(),
          .unicode = locale_is_utf8()};
}

bool Terminal::take_disturbance() {
  if (!disturbed) return false;
  // A job that is resumed in the background stops here, until it is brought to the front.
  while (keyboard >= 0 && in_background() && (tcdrain(keyboard) == 0 || errno == EINTR)) {
  }
  const Hold hold;
  take();
  disturbed = false;
  return true;
}

std::string Terminal::wait(std::optional<Clock::time_point> deadline) {
  // Signals get in only during pselect, so none can slip between this check and the wait.
  const Hold hold;
  if (disturbed) return {};
  const std::chrono::nanoseconds left =
      std::max(deadline.value_or(Clock::now()) - Clock::now(), Clock::duration{});
  const timespec timeout{.tv_sec = left.count() / 1'000'000'000, .tv_nsec = left.count() % 1'000'000'000};
  fd_set readable;
  FD_ZERO(&readable);
  if (has_keys_) FD_SET(keyboard, &readable);
  if (pselect(keyboard + 1, &readable, nullptr, nullptr, deadline ? &timeout : nullptr, &hold.before) <= 0)
    return {};

  std::array<char, 256> typed{};
  const ssize_t count = read(keyboard, typed.data(), typed.size());
  if (count > 0) return {typed.data(), static_cast<std::size_t>(count)};
  has_keys_ = count < 0 && (errno == EAGAIN || errno == EINTR);
  return {};
}

}  // namespace gridwalk::cli
