#include "formats/text_maze/list_rows.hpp"

#include <algorithm>
#include <utility>

namespace gridwalk::detail::text_maze {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t deepest = 32;

bool is_one_of(char character, std::string_view set) { return set.find(character) != npos; }

bool opens_like_a_list(const Text& text) {
  constexpr std::size_t most_lines = 32;
  const auto opens = [](std::string_view line) {
    line = trim(line).substr(0, 200);
    const std::size_t equals = line.find('=');
    const bool assigns = equals != npos && line.find_first_of("[{(", equals) != npos;
    return assigns || (!line.empty() && is_one_of(line[0], "[{(\"'"));
  };
  const auto& lines = text.lines();
  return std::any_of(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), most_lines),
                     opens);
}

/// Rows that share the brackets around them.
struct Siblings {
  void add(Row row) {
    rows.push_back(row);
    bytes += row.text.size();
  }

  std::vector<Row> rows;
  std::size_t bytes = 0;
};

/// A pair of brackets that has yet to close, or the file itself.
struct Level {
  std::size_t line = 0;
  std::size_t start = 0;
  bool has_brackets = false;
  Siblings lists = {};
  Siblings strings = {};
};

class Scanner {
 public:
  void scan(std::string_view line, std::size_t index) {
    int strings = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char character = line[at];
      if (character == '"' || character == '\'') {
        const std::size_t end = line.find(character, at + 1);
        if (end == npos) continue;
        add_string({index, line.substr(at + 1, end - at - 1)}, line.substr(end + 1), ++strings);
        at = end;
      } else if (is_one_of(character, "[{(") && levels_.size() < deepest) {
        levels_.back().has_brackets = true;
        levels_.push_back({.line = index, .start = at + 1});
      } else if (is_one_of(character, "]})") && levels_.size() > 1) {
        close(line, index, at);
      }
    }
  }

  std::vector<Row> finish() {
    for (Level& level : levels_) offer(level);
    return std::move(best_.rows);
  }

 private:
  /// A short string is a cell, and so are several on a line outside any brackets, as in a quoted CSV file.
  void add_string(Row row, std::string_view after, int place_in_line) {
    if (place_in_line > 1 && levels_.size() == 1) loose_cells_ = true;
    const bool is_key = after.starts_with(':') || after.starts_with(" :");
    if (!is_key && count_cells(row.text, {}) >= 3) levels_.back().strings.add(row);
  }

  void close(std::string_view line, std::size_t index, std::size_t end) {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    if (!level.has_brackets && level.line == index) {
      std::string_view inside = trim(line.substr(level.start, end - level.start));
      if (inside.ends_with(',')) inside.remove_suffix(1);
      if (inside.find_first_of(", ;\t") != npos) levels_.back().lists.add({index, inside});
    }
    offer(level);
  }

  void offer(Level& level) {
    if (loose_cells_ && &level == levels_.data()) level.strings = {};
    for (Siblings* siblings : {&level.lists, &level.strings}) {
      if (siblings->rows.size() >= 2 && siblings->bytes > best_.bytes) best_ = std::move(*siblings);
    }
  }

  std::vector<Level> levels_{1};
  Siblings best_;
  bool loose_cells_ = false;
};

}  // namespace

std::vector<Row> find_list_rows(const Text& text) {
  if (!opens_like_a_list(text)) return {};
  Scanner scanner;
  for (std::size_t index = 0; index < text.lines().size(); ++index) scanner.scan(text.lines()[index], index);
  std::vector<Row> rows = scanner.finish();

  // Brackets in a title or a note are no table: a table is most of the lines, or shares one.
  const auto drawn = std::count_if(text.lines().begin(), text.lines().end(),
                                   [](auto line) { return trim(line).size() > 2; });
  const bool shares_a_line = rows.size() > 2 && rows.front().line == rows.back().line;
  const bool is_table = std::ssize(rows) * 3 > drawn || (shares_a_line && drawn < 16);
  return is_table ? rows : std::vector<Row>{};
}

}  // namespace gridwalk::detail::text_maze
