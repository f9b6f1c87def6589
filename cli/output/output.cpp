#include "output/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <utility>

#include "core/message.hpp"
#include "output/console.hpp"
#include "render/scene/palette.hpp"

namespace gridwalk::cli {
namespace {

/// A pipe is quickest with writes of whole pages, and of half its size, so that both ends keep working.
constexpr std::size_t buffer_size = std::size_t{32} << 10;

/// The unfinished file, for a signal to take with it.
std::atomic<const char*> live_draft = nullptr;

void remove_draft_and_die(int signal) {
  if (const char* path = live_draft) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void watch_for_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction current{};
    if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_DFL) {
      std::signal(signal, remove_draft_and_die);
    }
  }
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
std::filesystem::path follow_links(std::filesystem::path path) {
  std::error_code fault;
  for (int hops = 0; hops < 40; ++hops) {
    const std::filesystem::path next = std::filesystem::read_symlink(path, fault);
    if (fault) break;
    path = path.parent_path() / next;
  }
  return path;
}

mode_t mode_for_new_file() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

Output::Output(const std::string& path) : path_(path == "-" || path == "/dev/stdout" ? "" : path) {
  if (!path_.empty()) open_file();
  coloured_ = is_terminal() && colour_allowed();
}

Output::~Output() {
  if (!colour_.empty()) {
    const std::string reset = detail::terminal_escape(detail::Ink::plain);
    [[maybe_unused]] const ssize_t sent = ::write(descriptor_, reset.data(), reset.size());
  }
  if (!path_.empty() && descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) {
    unlink(draft_.c_str());
    live_draft = nullptr;
  }
}

void Output::open_file() {
  if (is_protected(path_))
    throw Error({path_}, "this is an input, and is never overwritten. Give -o another name.");
  struct stat status{};
  const bool exists = stat(path_.c_str(), &status) == 0;
  if (exists ? access(path_.c_str(), W_OK) != 0 : errno != ENOENT) fail();
  if (exists && !S_ISREG(status.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  const std::filesystem::path target = follow_links(path_);
  std::string draft = target.parent_path() / ".gridwalk-XXXXXX";
  watch_for_signals();
  descriptor_ = mkostemp(draft.data(), O_CLOEXEC);
  if (descriptor_ < 0) fail();
  target_ = target;
  draft_ = std::move(draft);
  live_draft = draft_.c_str();
  if (exists) [[maybe_unused]]
    const int kept = fchown(descriptor_, status.st_uid, status.st_gid);
  fchmod(descriptor_, exists ? status.st_mode & 0777 : mode_for_new_file());
}

void Output::write(std::string_view bytes) {
  if (bytes.size() >= buffer_size) {
    flush();
    return send(bytes);
  }
  if (buffer_.size() + bytes.size() >= buffer_size) {
    const std::size_t room = buffer_size - buffer_.size();
    buffer_ += bytes.substr(0, room);
    bytes.remove_prefix(room);
    flush();
  }
  buffer_ += bytes;
}

void Output::ink(detail::Ink ink) {
  if (coloured_) set_colour(ink == detail::Ink::plain ? "" : detail::terminal_escape(ink));
}

void Output::heat(double fraction) {
  if (coloured_) set_colour(detail::terminal_heat(fraction));
}

void Output::set_colour(std::string escape) {
  if (escape == colour_) return;
  write(escape.empty() ? detail::terminal_escape(detail::Ink::plain) : escape);
  colour_ = std::move(escape);
}

bool Output::is_terminal() const { return isatty(descriptor_) != 0; }

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::finish() {
  ink(detail::Ink::plain);
  flush();
  if (path_.empty()) return;
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
  if (draft_.empty()) return;
  if (rename(draft_.c_str(), target_.c_str()) != 0) fail();
  live_draft = nullptr;
  draft_.clear();
}

void Output::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::write(descriptor_, bytes.data(), bytes.size());
    if (sent >= 0) {
      bytes.remove_prefix(sent);
    } else if (errno == EAGAIN) {
      pollfd room{descriptor_, POLLOUT, 0};
      poll(&room, 1, -1);
    } else if (errno == EPIPE) {
      throw ClosedPipe{};
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::fail() const {
  const char* cause = std::strerror(errno);
  throw Error({path_.empty() ? "<stdout>" : path_}, detail::concat("cannot write it: ", cause, '.'));
}

bool colour_allowed() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace gridwalk::cli
