#include "formats/text_maze/layout/list_rows.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/message.hpp"
#include "formats/text_maze/symbols.hpp"

namespace gridwalk::detail::text_maze {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t deepest = 32;

bool is_in(char character, std::string_view set) { return set.find(character) != npos; }

bool opens_like_a_list(std::span<const Row> lines) {
  constexpr std::size_t most_lines = 32;
  const auto opens = [](const Row& row) {
    const std::string_view line = trim(row.text).substr(0, 200);
    const std::size_t equals = line.find('=');
    return (equals != npos && line.find_first_of("[{(", equals) != npos) || is_in(line[0], "[{(\"'") ||
           line.starts_with("array(") || line.starts_with("tensor(") || line.starts_with("- \"") ||
           line.starts_with("- '");
  };
  return std::any_of(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), most_lines),
                     opens);
}

/// Rows that share the brackets around them.
struct Siblings {
  /// A pair counts for little: a list of them is more likely a route.
  void add(Row row, std::size_t end_line) {
    const bool is_pair = std::count(row.text.begin(), row.text.end(), ',') == 1;
    rows.push_back(row);
    weight += is_pair ? 1 : row.text.size();
    line_count += end_line + 1 - row.line;
    last_line = end_line;
  }

  std::vector<Row> rows;
  std::size_t weight = 0;
  std::size_t line_count = 0;
  std::size_t last_line = 0;
};

/// A pair of brackets that has yet to close, or the file itself.
struct Level {
  std::size_t line = 0;
  /// Just after the opening bracket.
  const char* start = nullptr;
  bool has_brackets = false;
  bool has_keys = false;
  /// The tables directly inside it, and whether one of them is the best so far.
  int tables = 0;
  bool has_best = false;
  Siblings lists = {};
  Siblings strings = {};
};

class ListScanner {
 public:
  void scan(const Row& row) {
    const std::string_view line = row.text;
    int strings = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char character = line[at];
      if (character == '"' || character == '\'') {
        const std::size_t end = line.find(character, at + 1);
        if (end == npos) continue;
        add_string({row.line, line.substr(at + 1, end - at - 1)}, line.substr(end + 1), ++strings);
        at = end;
      } else if (character == ':') {
        levels_.back().has_keys = true;
      } else if (is_in(character, "[{(") && levels_.size() < deepest) {
        levels_.back().has_brackets = true;
        levels_.push_back({.line = row.line, .start = &line[at] + 1});
      } else if (is_in(character, "]})") && levels_.size() > 1) {
        close(row.line, &line[at]);
      }
    }
  }

  const Siblings& finish() {
    for (Level& level : levels_) offer(level);
    return best_;
  }

  /// Whether the best table is one of a list of them: levels, layers, or a list for each cell.
  [[nodiscard]] bool is_one_of_several() const { return several_; }

 private:
  /// A short string is a cell, and so are a word for one and several on a line outside any brackets, as in a
  /// quoted CSV file.
  void add_string(Row row, std::string_view after, int place_in_line) {
    if (levels_.size() == 1 && (place_in_line > 1 || after.starts_with(",,") || after.starts_with(";;")))
      loose_cells_ = true;
    if (after.starts_with(':') || after.starts_with(" :") || count_cells(row.text, {}) < 3) return;
    if (wall_leaning(row.text) == 0 && mark_of(row.text) == Mark::none)
      levels_.back().strings.add(row, row.line);
  }

  void close(std::size_t line, const char* end) {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    Level& outer = levels_.back();
    const bool lists_rows = level.line != line && level.strings.rows.size() >= 2;
    if (!level.has_brackets && !level.has_keys && !lists_rows) {
      std::string_view inside{level.start, end};
      inside.remove_prefix(std::min(inside.find_first_not_of(" \t\r\n"), inside.size()));
      inside = inside.substr(0, inside.find_last_not_of(" \t\r\n") + 1);
      if (inside.ends_with(',')) inside.remove_suffix(1);
      if (inside.find_first_of(", ;\t") != npos) outer.lists.add({level.line, inside}, line);
    }
    // An object around each row: `{"cells": [0, 1]}`.
    if (level.has_keys && !outer.has_keys && level.lists.rows.size() == 1)
      outer.lists.add(level.lists.rows[0], line);
    several_ = several_ || (level.has_best && level.tables > 1 && !level.has_keys);
    if (level.lists.rows.size() >= 2 && !level.has_keys) ++outer.tables;
    if (!offer(level)) return;
    for (Level& open : levels_) open.has_best = &open == &outer;
    several_ = false;
  }

  bool offer(Level& level) {
    if (loose_cells_ && &level == levels_.data()) level.strings = {};
    const std::size_t before = best_.weight;
    for (Siblings* siblings : {&level.lists, &level.strings}) {
      if (siblings->rows.size() >= 2 && siblings->weight > best_.weight &&
          !(level.has_keys && is_object(level)))
        best_ = std::move(*siblings);
    }
    return best_.weight != before;
  }

  /// The values of an object's two keys, such as a start and a goal, are no table.
  [[nodiscard]] static bool is_object(const Level& level) {
    return level.start != nullptr && level.start[-1] == '{' && level.lists.rows.size() < 3 &&
           level.strings.rows.size() < 3;
  }

  std::vector<Level> levels_{1};
  Siblings best_;
  bool loose_cells_ = false;
  bool several_ = false;
};

}  // namespace

std::vector<Row> find_list_rows(const Text& text, std::span<const Row> lines) {
  if (!opens_like_a_list(lines)) return {};
  ListScanner scanner;
  for (const Row& line : lines) scanner.scan(line);
  const Siblings& best = scanner.finish();
  const std::vector<Row>& rows = best.rows;

  // Brackets in a title or a note are no table: a table is most of the lines, or shares one, or is in JSON.
  const std::string_view all{&trim(lines.front().text).front(), &trim(lines.back().text).back() + 1};
  const bool is_json = is_in(all.front(), "[{") && is_in(all.back(), "]}") && all.find("\":") != npos;
  const auto drawn = static_cast<std::size_t>(
      std::count_if(lines.begin(), lines.end(), [](const Row& line) { return trim(line.text).size() > 2; }));
  const bool shares_a_line = rows.size() > 2 && rows.front().line == rows.back().line;
  if (is_json && rows.empty()) {
    throw Error(text.place(lines.front().line),
                "this JSON holds no table of cells. Write the map as a list of rows, each a string or a list "
                "of numbers.");
  }
  if (!is_json && best.line_count * 3 <= drawn && !(shares_a_line && drawn < 16)) return {};
  if (!scanner.is_one_of_several()) return rows;
  Message advice = "Keep one";
  if (rows.front().line != best.last_line) {
    advice += concat(", or for this one say ",
                     Hint::number("first_line", static_cast<double>(rows.front().line + 1)), ' ',
                     Hint::number("last_line", static_cast<double>(best.last_line + 1)));
  }
  throw Error(text.place_of(rows.front().text),
              concat("the lists nest three deep, so this table is one of several. ", advice, '.'));
}

}  // namespace gridwalk::detail::text_maze
