#include <algorithm>

#include "jobs/support.hpp"
#include "manual/manual.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;

/// `text` with a backslash before each of `special`.
std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char letter : text)
    safe += concat(special.find(letter) == std::string_view::npos ? "" : "\\", letter);
  return safe;
}

std::string replaced(std::string text, char from, char to) {
  std::replace(text.begin(), text.end(), from, to);
  return text;
}

/// The words that a flag takes, with spaces between, or nothing if it is not such a flag.
std::string choices(const Flag& flag) {
  return flag.placeholder.find('|') == std::string::npos ? "" : replaced(flag.placeholder, '|', ' ');
}

bool takes_path(const Flag& flag) {
  const std::string& kind = flag.placeholder;
  return kind.starts_with("FILE") || kind == "DIR" || kind == "MAP";
}

/// The words that its positional arguments take.
std::string positional_choices(const Entry& entry) {
  std::string words;
  for (const Flag& flag : entry.flags.all()) words += flag.is_positional() ? choices(flag) : "";
  return words;
}

}  // namespace

std::string bash_completions(const std::vector<Entry>& entries) {
  std::string names;
  std::string cases;
  for (const Entry& entry : entries) {
    names += concat(entry.info.name, ' ');
    std::string flags;
    for (const Flag& flag : entry.flags.all()) {
      if (flag.is_positional()) continue;
      flags += flag.long_name() + ' ';
      if (!choices(flag).empty())
        cases +=
            concat("    '", entry.info.name, ' ', flag.long_name(), "') words='", choices(flag), "' ;;\n");
    }
    cases += concat("    '", entry.info.name, " '*) flags='", flags, "--help' first='",
                    positional_choices(entry), "' ;;\n");
  }
  return concat("_gridwalk() {\n  local word=${COMP_WORDS[COMP_CWORD]} words='' flags='' first=''\n",
                "  case \"${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]}\" in\n", cases, "  esac\n",
                "  ((COMP_CWORD == 2)) && words=$first\n  [[ $word == -* ]] && words=$flags\n",
                "  ((COMP_CWORD == 1)) && words='", names, "--help --version'\n",
                "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n",
                "complete -o default -F _gridwalk gridwalk\n");
}

std::string zsh_completions(const std::vector<Entry>& entries) {
  constexpr std::string_view in_quotes = "\\\"$`";
  std::string names;
  std::string cases;
  for (const Entry& entry : entries) {
    names += concat("  \"", entry.info.name, ':', escaped(entry.info.summary, in_quotes), "\"\n");
    cases += concat("  ", entry.info.name, ") _arguments --help");
    for (const Flag& flag : entry.flags.all()) {
      if (flag.is_positional()) continue;
      const std::string action = takes_path(flag)        ? "_files"
                                 : choices(flag).empty() ? " "
                                                         : concat('(', choices(flag), ')');
      for (const std::string_view name : jobs::split(flag.name, ",")) {
        cases += concat(
            " \\\n    \"", flag.is_repeatable ? "*" : "", name, '[',
            escaped(escaped(flag.help, "[]"), in_quotes), ']',
            flag.placeholder.empty() ? "" : concat(':', escaped(flag.placeholder, ":"), ':', action), '"');
      }
    }
    if (!positional_choices(entry).empty())
      cases += concat(" \\\n    '1:exercise:(", positional_choices(entry), ")'");
    cases += " \\\n    '*:file:_files' ;;\n";
  }
  return concat("#compdef gridwalk\n\nlocal -a names=(\n", names, ")\nif ((CURRENT == 2)); then\n",
                "  _describe command names\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n",
                cases, "esac\n");
}

std::string fish_completions(const std::vector<Entry>& entries) {
  std::string text;
  const auto add = [&](std::string_view when, const std::string& what, std::string_view help) {
    text += concat("complete -c gridwalk -n '", when, "' ", what, " -d '", escaped(help, "\\'"), "'\n");
  };
  for (const Entry& entry : entries) {
    add("__fish_use_subcommand", concat("-f -a ", entry.info.name), entry.info.summary);
    for (const Flag& flag : entry.flags.all()) {
      const std::string words = choices(flag).empty() ? "" : concat(" -a '", choices(flag), '\'');
      if (flag.is_positional() && words.empty()) continue;
      std::string what;
      if (!flag.is_positional()) {
        what =
            concat("-l ", flag.long_name().substr(2), flag.name[1] == '-' ? "" : concat(" -s ", flag.name[1]),
                   flag.placeholder.empty() ? ""
                   : takes_path(flag)       ? " -r"
                                            : " -x");
      }
      add(concat("contains -- ", entry.info.name, " (commandline -opc)[2]"), what + words, flag.help);
    }
  }
  return text;
}

}  // namespace gridwalk::cli
