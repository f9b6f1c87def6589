// The one file that includes CLI11, which is slow to compile.

#include "flags/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <numeric>

#include "jobs/support.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;
using jobs::quote;

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 0; i < b.size(); ++i) {
      const std::size_t best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == b[i] ? 0 : 1)});
      diagonal = std::exchange(row[i + 1], best);
    }
  }
  return row.back();
}

void give(const Flag& flag, const std::string& value) {
  try {
    flag.take(value);
  } catch (const Error& error) {
    throw Error(concat(flag.long_name(), ": ", error.what()));
  }
}

void give_options(const CLI::App& app, const Flags& flags, const std::string& see_help) {
  for (const Flag& flag : flags.all()) {
    if (flag.is_positional()) continue;
    const auto& values = app.get_option(flag.long_name())->results();
    if (values.empty() && flag.is_required)
      throw Error(concat(flag.long_name(), ' ', flag.placeholder, " is needed.", see_help));
    if (values.size() > 1 && !flag.is_repeatable && !flag.placeholder.empty()) {
      throw Error(concat(flag.long_name(), " is given more than once. Keep one."));
    }
    for (const std::string& value : values) give(flag, value);
  }
}

void give_positionals(const std::vector<std::string>& words, const Flags& flags,
                      const std::string& see_help) {
  auto word = words.begin();
  for (const Flag& flag : flags.all()) {
    if (!flag.is_positional()) continue;
    if (word == words.end() && flag.is_required) throw Error(concat(flag.name, " is needed.", see_help));
    if (word != words.end()) give(flag, *word++);
    while (word != words.end() && flag.is_repeatable) give(flag, *word++);
  }
  if (word != words.end()) throw Error(concat("one argument too many: ", quote(*word), '.', see_help));
}

}  // namespace

void parse(std::string_view command, const Flags& flags, const std::vector<std::string>& arguments) {
  const std::string see_help = concat(" See gridwalk ", command, " --help.");
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::string> names;
  for (const Flag& flag : flags.all()) {
    if (flag.is_positional()) continue;
    names.push_back(flag.long_name());
    if (flag.placeholder.empty()) {
      app.add_flag(flag.name)->disable_flag_override();
    } else {
      app.add_option(flag.name)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
  }
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  try {
    app.parse(std::vector<std::string>(std::make_reverse_iterator(dashes), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    const bool cut_short = std::string_view(error.what()).ends_with("missing");
    throw Error(concat(cut_short ? quote(*(dashes - 1)) + " needs a value" : error.what(), '.', see_help));
  }
  std::vector<std::string> words = app.remaining();
  for (const std::string& word : words) {
    if (word.size() < 2 || word[0] != '-') continue;
    const std::string name = word.substr(0, word.find('='));
    throw Error(concat(command, " has no flag ", quote(name), '.', suggestion(name, names), see_help));
  }
  if (dashes != arguments.end()) words.insert(words.end(), dashes + 1, arguments.end());
  give_positionals(words, flags, see_help);
  give_options(app, flags, see_help);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& names) {
  std::string best;
  std::size_t fewest = word.size() > 4 ? 3 : 2;
  for (const std::string& name : names) {
    const std::size_t distance =
        word.size() > 3 && name.starts_with(word) ? 1 : edit_distance(word.substr(0, 64), name);
    // Of two as close, two swapped letters are the likelier slip.
    const bool swapped = distance == fewest && !best.empty() && name.size() == word.size();
    if (distance < fewest || swapped) fewest = distance, best = name;
  }
  return best.empty() ? "" : concat(" Did you mean ", best, '?');
}

}  // namespace gridwalk::cli
