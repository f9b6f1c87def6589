// Maps written as lists. One pass matches brackets and quotes, in no language's particular syntax. Lists or
// strings that share the brackets around them are the rows of a table.

#include <algorithm>
#include <functional>
#include <utility>

#include "core/messages/message.hpp"
#include "formats/text_maze/layout/layout.hpp"
#include "formats/text_maze/symbols.hpp"

namespace gridwalk::detail::text_maze {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t deepest_bracket = 32;
/// A file is scanned only if a list opens within so many lines.
constexpr std::size_t lines_before_list = 32;

bool is_in(char character, std::string_view set) { return set.find(character) != npos; }

bool opens_a_list(const Row& row) {
  const std::string_view line = trim(row.text).substr(0, 200);
  return line.find_first_of("[{(", line.find('=')) != npos || is_in(line[0], "[{(\"'") ||
         line.starts_with("array(") || line.starts_with("tensor(") || line.starts_with("- \"") ||
         line.starts_with("- '");
}

/// Rows that share the brackets around them.
struct Siblings {
  std::vector<Row> rows = {};
  /// Their bytes. A pair counts as one, because a list of pairs is more likely a route.
  std::size_t weight = 0;
  /// Whether a key or a variable calls it the map.
  bool is_named = false;

  void add(Row row) {
    rows.push_back(row);
    weight += std::ranges::count(row.text, ',') == 1 ? 1 : row.text.size();
  }
  [[nodiscard]] bool has_only_pairs() const { return weight == rows.size(); }
};

/// A pair of brackets that has yet to close, or the file itself.
struct Level {
  std::size_t line = 0;
  /// The line up to the opening bracket, and with it.
  std::string_view opening = {};
  bool has_brackets = false;
  bool has_keys = false;
  Siblings lists = {};
  Siblings strings = {};
};

struct ListScanner {
  explicit ListScanner(std::span<const Row> lines) {
    for (const Row& line : lines) scan(line);
    if (has_loose_cells) levels[0].strings = {};
    for (Level& level : levels) keep_tables(level);
  }

  void scan(const Row& row) {
    const std::string_view line = row.text;
    int strings = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (const std::size_t end = line[at] == '"' || line[at] == '\'' ? line.find(line[at], at + 1) : npos;
          end != npos) {
        add_string({row.line, line.substr(at + 1, end - at - 1)}, line.substr(end + 1), ++strings);
        at = end;
      } else if (line[at] == ':') {
        levels.back().has_keys = true;
      } else if (is_in(line[at], "[{(") && levels.size() < deepest_bracket) {
        levels.back().has_brackets = true;
        levels.push_back({row.line, line.substr(0, at + 1)});
      } else if (is_in(line[at], "]})") && levels.size() > 1) {
        close(row.line, &line[at]);
      }
    }
  }

  /// A short string is a cell, and so are a word for one and several on a line outside any brackets, as in a
  /// quoted CSV file.
  void add_string(Row row, std::string_view after, int place_in_line) {
    if (levels.size() == 1 && (place_in_line > 1 || after.starts_with(",,") || after.starts_with(";;")))
      has_loose_cells = true;
    if (after.starts_with(':') || after.starts_with(" :") || count_cells(row.text, {}) < 3) return;
    if (wall_leaning(row.text) == 0 && mark_of(row.text) == Mark::none) levels.back().strings.add(row);
  }

  void close(std::size_t line, const char* end) {
    Level& level = levels.back();
    Level& outer = levels[levels.size() - 2];
    if (!level.has_brackets && !level.has_keys && (level.line == line || level.strings.rows.size() < 2)) {
      std::string_view inside = without_leading({&level.opening.back() + 1, end}, " \t\r\n");
      inside = inside.substr(0, inside.find_last_not_of(" \t\r\n") + 1);
      if (inside.ends_with(',')) inside.remove_suffix(1);
      if (inside.find_first_of(", ;\t") != npos) outer.lists.add({level.line, inside});
    }
    // An object around each row: `{"cells": [0, 1]}`.
    if (level.has_keys && !outer.has_keys && level.lists.rows.size() == 1)
      outer.lists.add(level.lists.rows[0]);
    keep_tables(level);
    levels.pop_back();
  }

  void keep_tables(Level& level) {
    // The values of an object's two keys, such as a start and a goal, are no table.
    const std::size_t most_rows = std::max(level.lists.rows.size(), level.strings.rows.size());
    if (most_rows < (level.has_keys && level.opening.ends_with('{') ? 3 : 2)) return;
    // Its name is among the last words before the bracket, back to the last value.
    std::string_view before =
        level.opening.substr(level.opening.size() - std::min<std::size_t>(level.opening.size(), 65));
    before.remove_prefix(before.substr(0, before.size() - 1).find_last_of(",;{") + 1);
    const bool is_named = std::ranges::any_of(split(before, " \t\"':=[]{()."), [](std::string_view word) {
      return is_among(word, "maze grid map level walls board layout labyrinth tiles cells rows");
    });
    for (Siblings* table : {&level.lists, &level.strings}) {
      if (table->rows.size() >= 2) tables.push_back({std::move(table->rows), table->weight, is_named});
    }
  }

  std::vector<Level> levels{1};
  /// Every table of two rows or more.
  std::vector<Siblings> tables;
  bool has_loose_cells = false;
};

/// The one table that could be the map, by its size or else its name. It warns of any other but a list of
/// pairs.
std::vector<Row> choose_table(const std::vector<Siblings>& tables, TextLayout& layout) {
  const Siblings& largest = *std::ranges::max_element(tables, {}, &Siblings::weight);
  std::vector<Siblings> rivals = tables;
  // A quarter the size is too small to be another version of the map.
  std::erase_if(rivals, [&](const Siblings& table) {
    return 4 * table.weight < largest.weight || (table.has_only_pairs() && !largest.has_only_pairs());
  });
  if (std::ranges::count_if(rivals, &Siblings::is_named) == 1)
    std::erase_if(rivals, std::not_fn(&Siblings::is_named));
  const std::vector<Row>& rows = rivals[0].rows;
  const Place place = layout.text.place_of(rows[0].text);
  for (const Siblings& table : tables) {
    if (!layout.warning.empty() || table.has_only_pairs() || table.rows[0].text.data() == rows[0].text.data())
      continue;
    layout.warning = concat(layout.text.place_of(table.rows[0].text),
                            ": this table is not used. The map is the one at ", place, '.');
  }
  if (rivals.size() == 1) return rows;
  // The row's closing bracket may have a line of its own.
  const std::string_view after{&rows.back().text.back() + 1, &layout.text.bytes().back() + 1};
  const std::size_t last_line =
      layout.text.place_of(after.substr(after.find_first_not_of(", \t\r\n"))).line - 1;
  Message advice = "Keep one, or call one 'maze'";
  if (last_line < rivals[1].rows[0].line)
    advice += concat(", or for this one say ", line_hint("first_line", rows[0].line), ' ',
                     line_hint("last_line", last_line));
  throw Error(place, concat("this table is one of several that could be the map. ", advice, '.'));
}

}  // namespace

std::vector<Row> find_list_rows(std::span<const Row> lines, bool chosen, TextLayout& layout) {
  if (std::ranges::none_of(lines.first(std::min(lines.size(), lines_before_list)), opens_a_list)) return {};
  const ListScanner scanner(lines);
  const std::string_view all{&trim(lines.front().text).front(), &trim(lines.back().text).back() + 1};
  const bool is_json = is_in(all.front(), "[{") && is_in(all.back(), "]}") && all.find("\":") != npos;
  if (is_json && scanner.tables.empty()) {
    throw layout.text.fault(
        lines.front().line,
        "this JSON holds no table of cells. Write the map as a list of rows, each a string or a list "
        "of numbers.");
  }

  // Brackets in a title or a note are no table: a table is in JSON, or is over a third of the lines.
  std::int64_t listed = 0;
  for (const Siblings& table : scanner.tables) {
    for (const Row& row : table.rows) listed += 1 + std::ranges::count(row.text, '\n');
  }
  const auto drawn = std::ranges::count_if(lines, [](const Row& line) { return trim(line.text).size() > 2; });
  if (!is_json && listed * 3 <= drawn) return {};
  std::vector<Row> rows = choose_table(scanner.tables, layout);
  // A bracket that stays open is the map's if it is around it, or begins one more row.
  const auto is_of_map = [&](const Level& open) {
    if (open.line == rows.back().line + 1) return trim(open.opening).size() == 1;
    return !open.opening.ends_with('(') && &open.opening.back() < rows[0].text.data();
  };
  if (chosen || std::none_of(scanner.levels.begin() + 1, scanner.levels.end(), is_of_map)) return rows;
  throw layout.text.fault(lines.back().line,
                          "the file is cut short: it ends before its brackets close. Save it again.");
}

}  // namespace gridwalk::detail::text_maze
