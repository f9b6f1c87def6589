#include "flags/help.hpp"

#include "jobs/support.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;

constexpr std::size_t page_width = 100;

/// `left`, then `right` wrapped in a column of its own from `indent`.
std::string columns(std::string_view left, std::string_view right, std::size_t indent) {
  std::string text;
  std::string line = concat("  ", left, ' ');
  const auto break_line = [&] {
    text += concat(jobs::trim_right(line), '\n');
    line.clear();
  };
  if (line.size() >= indent) break_line();
  for (const std::string_view word : jobs::split(right)) {
    if (line.size() > indent && line.size() + word.size() >= page_width) break_line();
    line.resize(std::max(indent, line.size() + 1), ' ');
    line += word;
  }
  break_line();
  return text;
}

}  // namespace

std::string overview() {
  constexpr std::size_t indent = 12;
  std::string text = concat("gridwalk: ", tagline, "\n\nUsage: gridwalk COMMAND [ARGUMENTS]\n\n");
  for (const CommandInfo& info : commands()) {
    text += columns(info.name, info.summary, indent);
    text += concat(std::string(indent, ' '), "$ ", jobs::split(info.examples, "\n").front(), '\n');
  }
  return text +
         "\nWith no FILE, or -, a command reads standard input. A cell is X,Y: column then row, from 0.\n"
         "Exit status: 0 answered, 1 no answer, 2 bad usage, bad input or a failed write.\n"
         "gridwalk COMMAND --help lists a command's flags, and gridwalk --version gives the version.\n";
}

std::string help(const CommandInfo& info, const Flags& flags) {
  constexpr std::size_t indent = 28;
  std::string text = concat(info.summary, "\n\nUsage: ", usage(info, flags), "\n\n");
  for (const bool positional : {true, false}) {
    for (const Flag& flag : flags.all()) {
      if (flag.is_positional() == positional) text += columns(heading(flag), flag.help, indent);
    }
  }
  text += columns("-h, --help", "Show this help.", indent) + "\nExamples:\n";
  for (const std::string_view example : jobs::split(info.examples, "\n")) text += concat("  ", example, '\n');
  return text;
}

std::string usage(const CommandInfo& info, const Flags& flags) {
  std::string text = concat("gridwalk ", info.name);
  std::string last;
  for (const Flag& flag : flags.all()) {
    if (!flag.is_positional() && !flag.is_required) continue;
    const std::string words = heading(flag) + (flag.is_positional() && flag.is_repeatable ? "..." : "");
    (flag.is_positional() && flag.is_repeatable ? last : text) +=
        flag.is_required ? ' ' + words : " [" + words + ']';
  }
  return concat(text, " [FLAGS]", last.empty() ? "" : " [--]", last);
}

std::string heading(const Flag& flag) {
  std::string text = flag.name;
  if (const std::size_t comma = text.find(','); comma != std::string::npos) text.insert(comma + 1, " ");
  return flag.placeholder.empty() || flag.is_positional() ? text : concat(text, ' ', flag.placeholder);
}

}  // namespace gridwalk::cli
