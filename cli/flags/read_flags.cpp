#include "flags/read_flags.hpp"

#include <limits>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "flags/encoding_flag.hpp"
#include "jobs/document.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;
using jobs::quote;

std::string character(const std::string& word) {
  if (word.empty()) throw Error("expected a character. Put a space in quotes: ' '.");
  return word;
}

int line_number(const std::string& word) {
  return static_cast<int>(parse_integer(word, 1, std::numeric_limits<int>::max()));
}

/// The character may itself be `=`, so the last one divides.
void add_cost(const std::string& word, std::map<std::string, double>& costs) {
  const std::size_t equals = word.rfind('=');
  if (equals == std::string::npos || equals == 0)
    throw Error(concat("expected CHAR=N, such as '~=5', not ", quote(word), '.'));
  const double cost = parse_number(word.substr(equals + 1), 0, std::numeric_limits<double>::max());
  const auto [entry, added] = costs.emplace(word.substr(0, equals), cost);
  if (!added && entry->second != cost) throw Error(concat(quote(entry->first), " has two costs. Keep one."));
}

}  // namespace

void ReadFlags::declare(Flags& flags) {
  flags
      .add("--wall", "CHAR", "A character, or a token of a matrix, that is a wall.",
           [this](const std::string& word) { options.wall.push_back(character(word)); })
      .repeatable();
  flags.add("--start", "CHAR", "The character that marks the start.",
            [this](const std::string& word) { options.start = character(word); });
  flags.add("--exit", "CHAR", "The character that marks the exits.",
            [this](const std::string& word) { options.exit = character(word); });
  flags.add(
      "--threshold", "GREY", "In a picture, the grey level (0 to 255) from which a pixel is light.",
      [this](const std::string& word) { options.threshold = static_cast<int>(parse_integer(word, 0, 255)); });
  flags.toggle("--invert", "In a picture, dark is floor and light is wall.", options.invert);
  flags.choice("--unknown", "On a ROS map, what unknown cells are. The default is blocked.", options.unknown,
               {{"blocked", Unknown::blocked}, {"free", Unknown::free}});
  declare_encoding(flags, options.encoding);
  std::vector<std::pair<std::string, std::string>> kinds;
  kinds.reserve(jobs::text_map_kinds.size());
  for (const std::string_view kind : jobs::text_map_kinds) kinds.emplace_back(kind, kind);
  flags.choice("--read-as", "The kind of text map, where its content leaves a doubt.", options.read_as,
               kinds);
  flags.add("--first-line", "N", "The line of a text map's first row, counted from 1.",
            [this](const std::string& word) { options.first_line = line_number(word); });
  flags.add("--last-line", "N", "The line of a text map's last row.",
            [this](const std::string& word) { options.last_line = line_number(word); });
  flags.toggle("--verbose", "Say how the map was read.", verbose);
}

void ReadFlags::declare_costs(Flags& flags) {
  flags
      .add("--cost", "CHAR=N", "Make a character floor that costs N to enter.",
           [this](const std::string& word) { add_cost(word, options.costs); })
      .repeatable();
  flags.toggle("--weights", "Read the map as costs: separated numbers, or a digit a cell.", options.weights);
}

}  // namespace gridwalk::cli
