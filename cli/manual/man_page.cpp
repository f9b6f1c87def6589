#include "flags/help.hpp"
#include "jobs/support.hpp"
#include "manual/manual.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;

/// A line of roff that shows `text` as it is.
std::string line(std::string_view text) {
  std::string roff = "\\&";
  while (!text.empty()) {
    const auto [code, size, valid] = jobs::decode_utf8(text);
    text.remove_prefix(size);
    if (code >= 0x80) {
      roff += "\\[u";
      for (int shift = code > 0xFFFF ? 16 : 12; shift >= 0; shift -= 4)
        roff += "0123456789ABCDEF"[code >> shift & 15];
      roff += ']';
    } else {
      const char letter = static_cast<char>(code);
      roff += letter == '-'    ? "\\-"
              : letter == '\\' ? "\\e"
              : letter == '\'' ? "\\(aq"
              : letter == '^'  ? "\\(ha"
                               : concat(letter);
    }
  }
  return roff + '\n';
}

std::string item(std::string_view term, std::string_view meaning) {
  return concat(".TP\n.B\n", line(term), line(meaning));
}

std::string section_for(const Entry& entry) {
  std::string roff = concat(".SS ", line(usage(entry.info, entry.flags)), line(entry.info.summary));
  for (const Flag& flag : entry.flags.all()) roff += item(heading(flag), flag.help);
  roff += ".PP\n.EX\n";
  for (const std::string_view example : jobs::split(entry.info.examples, "\n")) roff += line(example);
  return roff + ".EE\n";
}

}  // namespace

std::string man_page(const std::vector<Entry>& entries) {
  std::string roff =
      concat(".TH GRIDWALK 1 \"\" \"gridwalk " GRIDWALK_VERSION "\" \"User Commands\"\n.ad l\n.nh\n",
             ".SH NAME\ngridwalk \\- ", tagline, "\n.SH SYNOPSIS\n.B gridwalk\n.I COMMAND\n[ARGUMENTS]\n");
  roff += ".SH DESCRIPTION\n" +
          line(
              "Each command reads a map, searches it and shows the result. With no FILE, or -, it reads "
              "standard input. "
              "Results go to standard output or to -o FILE, and all else to standard error. "
              "A cell is X,Y: column then row, from 0 at the top left.");
  roff += item("-h, --help", "Show the commands or, after one, its flags.") +
          item("--version", "Show the version.");
  roff += ".SH COMMANDS\n";
  for (const Entry& entry : entries) roff += section_for(entry);
  roff += ".SH EXIT STATUS\n" + line("The check command follows its protocol's codes. For the others:");
  roff += item("0", "Answered.") + item("1", "The input is sound and has no answer.") +
          item("2", "Bad usage, bad input or a failed write.");
  roff += ".SH ENVIRONMENT\n" + item("NO_COLOR", "Set it to turn colour off.") +
          item("GRIDWALK_KERNELS",
               "Set it to portable to do without vector instructions. The answers are the same.");
  return roff;
}

}  // namespace gridwalk::cli
