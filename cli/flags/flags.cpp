#include "flags/flags.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "jobs/support.hpp"

namespace gridwalk::cli {

using jobs::concat;
using jobs::quote;

Flag& Flags::add(std::string name, std::string placeholder, std::string help,
                 std::function<void(const std::string&)> take) {
  return flags_.emplace_back(Flag{std::move(name), std::move(placeholder), std::move(help), std::move(take)});
}

Flag& Flags::toggle(std::string name, std::string help, bool& value) {
  return add(std::move(name), "", std::move(help), [&value](const std::string&) { value = true; });
}

Flag& Flags::text(std::string name, std::string placeholder, std::string help, std::string& value) {
  return add(std::move(name), std::move(placeholder), std::move(help), [&value](const std::string& word) {
    if (word.empty()) throw Error("it cannot be empty.");
    value = word;
  });
}

Flag& Flags::words(std::string name, std::string placeholder, std::string help,
                   std::vector<std::string>& values) {
  const auto take = [&values](const std::string& word) { values.push_back(word); };
  return add(std::move(name), std::move(placeholder), std::move(help), take).repeatable();
}

Flag& Flags::cell(std::string name, std::string help, std::optional<Cell>& value) {
  return add(std::move(name), "X,Y", std::move(help),
             [&value](const std::string& word) { value = parse_cell(word); });
}

Flag& Flags::cells(std::string name, std::string help, std::vector<Cell>& values) {
  const auto take = [&values](const std::string& word) { values.push_back(parse_cell(word)); };
  return add(std::move(name), "X,Y", std::move(help), take).repeatable();
}

std::size_t Flags::index_of(const std::string& word, const std::string& list) {
  const auto options = jobs::split(list, "|");
  const auto found = std::find(options.begin(), options.end(), word);
  if (found == options.end()) throw Error(concat(quote(word), " is not one of ", list, '.'));
  return found - options.begin();
}

Cell parse_cell(const std::string& word) {
  const std::string_view both = word;
  const std::size_t comma = both.find(',');
  const auto x = jobs::to_integer(jobs::trim(both.substr(0, comma)));
  const auto y = jobs::to_integer(jobs::trim(comma == std::string_view::npos ? "" : both.substr(comma + 1)));
  if (!x || !y) throw Error(quote(word) + " is not a cell. A cell is X,Y: column then row, from 0.");
  if (std::max(*x, *y) > std::numeric_limits<int>::max() ||
      std::min(*x, *y) < std::numeric_limits<int>::min()) {
    throw Error(concat("the cell ", quote(word), " is off any map."));
  }
  return {static_cast<int>(*x), static_cast<int>(*y)};
}

std::int64_t parse_integer(const std::string& word, std::int64_t least, std::int64_t most) {
  const auto value = jobs::to_integer(word);
  // `to_integer` gives the largest number for any that is larger still.
  const bool clipped = value == std::numeric_limits<std::int64_t>::max() && !word.ends_with(concat(*value));
  if (value && !clipped && *value >= least && *value <= most) return *value;
  throw Error(concat(quote(word), " is not a whole number from ", least, " to ", most, '.'));
}

double parse_number(const std::string& word, double least, double most) {
  const auto value = jobs::to_number(word);
  if (value && *value >= least && *value <= most) return *value;
  const std::string from = jobs::rounded(least);
  if (most > 1e15) throw Error(concat(quote(word), " is not a number of at least ", from, '.'));
  throw Error(concat(quote(word), " is not a number from ", from, " to ", jobs::rounded(most), '.'));
}

}  // namespace gridwalk::cli
