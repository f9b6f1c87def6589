#include "output/console.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

#include "flags/spelling.hpp"
#include "output/system.hpp"

namespace gridwalk::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view clear_line = "\r\x1b[K";

bool progress_is_showing = false;
bool output_is_mid_line = false;

void print(std::string_view text) {
  if (std::exchange(progress_is_showing, false)) std::fwrite(clear_line.data(), 1, clear_line.size(), stderr);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

std::string line_for(std::string_view message) { return "gridwalk: " + jobs::printable(message) + '\n'; }

void tell(std::string_view message) { print(line_for(message)); }

void warn(std::string_view message) { tell(jobs::concat("warning: ", message)); }

void show_usage(std::string_view text) { print(text); }

void make_way_for_output(bool ends_mid_line) {
  print("");
  output_is_mid_line = ends_mid_line;
}

Progress::Progress(std::string label)
    : label_(std::move(label)),
      next_(std::chrono::steady_clock::now() + 200ms),
      enabled_(is_terminal(Stream::error) && !terminal_is_dumb()) {}

Progress::~Progress() {
  if (shown_) print("");
}

void Progress::update(double fraction) {
  if (!enabled_ || output_is_mid_line || std::chrono::steady_clock::now() < next_) return;
  next_ = std::chrono::steady_clock::now() + 100ms;
  print(jobs::concat(jobs::printable(label_), ' ', static_cast<int>(100 * std::clamp(fraction, 0.0, 1.0)),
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
