#include "output/output.hpp"

#include <cstdlib>
#include <utility>

#include "jobs/terminal.hpp"
#include "output/console.hpp"
#include "output/inputs.hpp"

namespace gridwalk::cli {
namespace {

/// A pipe is quickest with writes of whole pages, and of half its size, so that both ends keep working.
constexpr std::size_t buffer_size = std::size_t{32} << 10;

std::string writable_path(const std::string& path) {
  if (path.empty() || path == "-" || path == "/dev/stdout") return {};
  if (is_protected(path))
    throw Error({path}, "this is an input, and is never overwritten. Give -o another name.");
  return path;
}

}  // namespace

Output::Output(const std::string& path)
    : file_(writable_path(path)),
      is_terminal_(file_.is_terminal()),
      coloured_(is_terminal_ && colour_allowed()) {}

Output::~Output() {
  if (!colour_.empty()) file_.try_write(jobs::terminal_escape(jobs::Ink::plain));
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

void Output::ink(jobs::Ink ink) {
  if (coloured_) set_colour(ink == jobs::Ink::plain ? "" : jobs::terminal_escape(ink));
}

void Output::heat(double fraction) {
  if (coloured_) set_colour(jobs::terminal_heat(fraction));
}

void Output::set_colour(std::string escape) {
  if (escape == colour_) return;
  write(escape.empty() ? jobs::terminal_escape(jobs::Ink::plain) : escape);
  colour_ = std::move(escape);
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::finish() {
  check_inputs_unchanged();
  ink(jobs::Ink::plain);
  flush();
  file_.finish();
}

void Output::send(std::string_view bytes) {
  if (bytes.empty()) return;
  if (is_terminal_) make_way_for_output(!bytes.ends_with('\n'));
  file_.write(bytes);
}

bool colour_allowed() {
  const char* no_colour = std::getenv("NO_COLOR");
  return (no_colour == nullptr || *no_colour == '\0') && !terminal_is_dumb();
}

}  // namespace gridwalk::cli
