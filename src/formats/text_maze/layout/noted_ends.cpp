#include <algorithm>
#include <initializer_list>

#include "formats/text/number.hpp"
#include "formats/text_maze/layout/layout.hpp"

namespace gridwalk::detail::text_maze {
namespace {

using Words = std::vector<std::string_view>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// The two numbers that follow one of `keys`, as in `Start: (1, 2)` or `"goal": {"row": 1, "col": 2}`.
std::optional<Cell> pair_after(const Words& words, std::initializer_list<std::string_view> keys) {
  std::vector<int> numbers;
  bool keyed = false;
  for (const std::string_view word : words) {
    if (const auto number = to_integer(word); number && keyed && word.size() < 10) {
      numbers.push_back(static_cast<int>(*number));
      if (numbers.size() == 2) return Cell{numbers[0], numbers[1]};
    } else if (is_one_of(word, keys)) {
      keyed = true;
    } else if (!is_one_of(word, {"x", "y", "r", "c", "row", "col", "column", "at", "is", "pos", "position",
                                 "point", "cell"})) {
      keyed = false;
      numbers.clear();
    }
  }
  return std::nullopt;
}

}  // namespace

NotedEnds find_noted_ends(const Layout& layout) {
  constexpr std::size_t most_bytes = 4096;
  const auto end_of = [](std::string_view part) { return part.data() + part.size(); };
  const auto start_of = [](std::string_view part) { return part.data(); };
  const std::string_view above{start_of(layout.text.lines().front()), start_of(layout.rows.front().text)};
  const std::string_view below{end_of(layout.rows.back().text), end_of(layout.text.lines().back())};
  const std::string notes =
      lower_case(above.substr(0, most_bytes)) + " . " + lower_case(below.substr(0, most_bytes));
  const Words words = split(notes, " \t\r\n\"'_:=,;()[]{}#");
  return {pair_after(words, {"start", "begin", "entry", "entrance", "source", "from"}),
          pair_after(words, {"end", "exit", "goal", "finish", "target", "destination", "to"})};
}

}  // namespace gridwalk::detail::text_maze
