#include "output/console.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

#include "flags/spelling.hpp"

namespace gridwalk::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view clear_line = "\r\x1b[K";

/// A file is known by its device and inode, so no link or other spelling gets past.
std::vector<std::pair<dev_t, ino_t>>& inputs() {
  static std::vector<std::pair<dev_t, ino_t>> files;
  return files;
}

bool progress_is_showing = false;

void print(std::string_view text) {
  if (std::exchange(progress_is_showing, false)) std::fwrite(clear_line.data(), 1, clear_line.size(), stderr);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void tell(std::string_view message) { print("gridwalk: " + detail::printable(message) + '\n'); }

void warn(std::string_view message) { tell(detail::concat("warning: ", message)); }

void show_usage(std::string_view text) { print(text); }

detail::Input load(const std::string& path) {
  const std::string name = path.empty() ? "-" : path;
  if (name == "-" && isatty(STDIN_FILENO) != 0) {
    tell("waiting for input. Type or paste it and press Ctrl-D, or name a file.");
  }
  protect(name);
  return detail::read_input(name);
}

void protect(const std::string& path) {
  struct stat status{};
  const int fault = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
  if (fault == 0 && S_ISREG(status.st_mode)) inputs().emplace_back(status.st_dev, status.st_ino);
}

bool is_protected(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 &&
         std::count(inputs().begin(), inputs().end(), std::pair{status.st_dev, status.st_ino}) > 0;
}

Progress::Progress(std::string label)
    : label_(std::move(label)),
      next_(std::chrono::steady_clock::now() + 200ms),
      enabled_(isatty(STDERR_FILENO) != 0) {
  const char* terminal = std::getenv("TERM");
  if (terminal != nullptr && std::string_view(terminal) == "dumb") enabled_ = false;
}

Progress::~Progress() {
  if (shown_) print("");
}

void Progress::update(double fraction) {
  if (!enabled_ || std::chrono::steady_clock::now() < next_) return;
  next_ = std::chrono::steady_clock::now() + 100ms;
  print(detail::concat(detail::printable(label_), ' ', static_cast<int>(100 * std::clamp(fraction, 0.0, 1.0)),
                       '%'));
  shown_ = progress_is_showing = true;
}

void Console::finding(const jobs::Message& message) {
  if (verbose_) note(message);
}

void Console::note(const jobs::Message& message) { tell(message.spell(spell_flag)); }

void Console::warning(const jobs::Message& message) { warn(message.spell(spell_flag)); }

jobs::Progress Console::begin(std::string_view task) {
  return [line = std::make_shared<Progress>(std::string(task))](double fraction) {
    line->update(fraction);
    return true;
  };
}

}  // namespace gridwalk::cli
