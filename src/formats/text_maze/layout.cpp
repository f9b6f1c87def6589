#include "formats/text_maze/layout.hpp"

#include <algorithm>

#include "formats/text_maze/header.hpp"
#include "formats/text_maze/list_rows.hpp"
#include "formats/text_maze/prose.hpp"

namespace gridwalk::detail::text_maze {
namespace {

using Kind = Cut::Kind;

bool is_blank_row(const Row& row) { return is_blank(row.text); }

/// Whether an empty line follows every row, as after a paste that doubled the line ends.
bool is_double_spaced(std::span<const Row> drawn, const Text& text) {
  const auto breaks_step = [&](const Row& row, const Row& next) {
    return next.line != row.line + 2 || !text.lines()[row.line + 1].empty();
  };
  return drawn.size() >= 3 && std::adjacent_find(drawn.begin(), drawn.end(), breaks_step) == drawn.end();
}

/// The lines from the first of `drawn` to the last, and the lines of spaces around them that a header counts.
std::vector<Row> rows_around(std::span<const Row> drawn, const Layout& layout) {
  if (is_double_spaced(drawn, layout.text)) return {drawn.begin(), drawn.end()};
  const std::vector<std::string_view>& lines = layout.text.lines();
  std::size_t first = drawn.front().line;
  std::size_t end = drawn.back().line + 1;
  const auto is_short = [&] {
    if (!layout.header) return false;
    const auto width = count_cells(drawn.front().text, {});
    const auto height = static_cast<std::int64_t>(end - first);
    return !layout.header->counts(width, height) && layout.header->numbers.front() > height;
  };
  const auto is_spaces = [&](std::size_t line) {
    return is_blank(lines[line]) && lines[line].size() == drawn.front().text.size();
  };
  while (first > 0 && is_spaces(first - 1) && is_short()) --first;
  while (end < lines.size() && is_spaces(end) && is_short()) ++end;

  std::vector<Row> rows;
  rows.reserve(end - first);
  for (std::size_t line = first; line < end; ++line) rows.push_back({line, lines[line]});
  return rows;
}

std::vector<Row> find_rows(Layout& layout, Content content) {
  std::vector<Row> lines;
  for (std::size_t line = 0; line < layout.text.lines().size(); ++line) {
    if (!is_blank(layout.text.lines()[line])) lines.push_back({line, layout.text.lines()[line]});
  }
  std::span<const Row> drawn = without_prose(lines);
  if (content == Content::symbols) drawn = without_prose(without_numbers(drawn, layout));
  return rows_around(drawn, layout);
}

/// Drops the empty rows and columns that a spreadsheet leaves around a table with no empty fields of its own.
void trim_fields(std::vector<Row>& rows, Cut cut) {
  const std::string filler{cut.separator, ' ', '\t'};
  const auto core = [&](std::string_view row) {
    row = row.substr(0, row.find_last_not_of(filler) + 1);
    return row.substr(std::min(row.find_first_not_of(filler), row.size()));
  };
  const auto is_empty = [&](const Row& row) { return core(row.text).empty(); };
  const auto has_own_blank = [&](const Row& row) {
    return !is_empty(row) && has_blank_cell(core(row.text), cut);
  };
  if (std::any_of(rows.begin(), rows.end(), has_own_blank) || std::all_of(rows.begin(), rows.end(), is_empty))
    return;

  const std::int64_t width =
      count_cells(core(std::find_if_not(rows.begin(), rows.end(), is_empty)->text), cut);
  const auto lines_up = [&](const Row& row) {
    return is_empty(row) || count_cells(core(row.text), cut) == width;
  };
  if (!std::all_of(rows.begin(), rows.end(), lines_up)) return;
  for (Row& row : rows) row.text = core(row.text);
  while (is_blank_row(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.end(), is_blank_row));
}

/// Rows of equal length stay as they are. Otherwise an editor has been at them, and trailing blanks go.
/// An indent counts as cells only where a space is one character and one cell.
void trim_drawing(std::vector<Row>& rows, Cut cut, Content content) {
  const std::string_view indent = common_indent(rows);
  const bool literal = cut.kind == Kind::characters && content == Content::symbols;
  const std::size_t skipped = literal && indent.find('\t') == std::string_view::npos ? 0 : indent.size();
  const std::int64_t width = count_cells(rows.front().text, cut);
  const auto ends_in_space = [](const Row& row) { return row.text.ends_with(' '); };
  const bool even = literal && std::any_of(rows.begin(), rows.end(), ends_in_space) &&
                    std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
                      return !row.text.ends_with('\t') && count_cells(row.text, cut) == width;
                    });
  for (Row& row : rows) {
    if (!even) row.text = trim_right(row.text);
    row.text.remove_prefix(std::min(skipped, row.text.size()));
  }
}

/// A matrix has no empty rows, so an empty line in one is a stray, unless it parts two of the same height.
void drop_stray_lines(Layout& layout) {
  std::vector<Row>& rows = layout.rows;
  const auto has_floor = [&](const Row& row) {
    return !row.text.empty() && has_blank_cell(row.text, layout.cut);
  };
  const auto first = std::find_if(rows.begin(), rows.end(), is_blank_row);
  if (first == rows.end() || std::any_of(rows.begin(), rows.end(), has_floor)) return;
  const auto second = std::find_if_not(first, rows.end(), is_blank_row);
  const std::ptrdiff_t height = first - rows.begin();
  if (height < 2 || std::find_if(second, rows.end(), is_blank_row) - second != height)
    std::erase_if(rows, is_blank_row);
}

/// An empty line is a row of floor that lost its spaces, unless the map has no spaces, or has sides that the
/// line would cut through. Then it most likely parts two maps.
void check_for_a_break(const Layout& layout) {
  const std::vector<Row>& rows = layout.rows;
  const auto empty = std::find_if(rows.begin(), rows.end(), [](const Row& row) { return row.text.empty(); });
  if (empty == rows.end()) return;
  const auto has_floor = [&](const Row& row) {
    return !row.text.empty() && has_blank_cell(row.text, layout.cut);
  };
  const auto has_open_side = [](const Row& row) { return row.text.starts_with(' '); };
  const bool has_sides = rows.size() > 5 && std::count_if(rows.begin(), rows.end(), has_open_side) <= 2;
  if (std::any_of(rows.begin(), rows.end(), has_floor) && !has_sides) return;
  throw Error(layout.text.place(empty->line),
              "a blank line inside the map. Remove it, or keep one map in the file.");
}

}  // namespace

Layout find_layout(const Text& text, Content content) {
  Layout layout{.text = text, .rows = find_list_rows(text)};
  layout.is_list = !layout.rows.empty();
  if (!layout.is_list) layout.rows = find_rows(layout, content);
  std::vector<Row>& rows = layout.rows;

  layout.cut = choose_cut(rows);
  const auto has_words = [](const Row& row) {
    return trim(row.text).find_first_of(" \t") != std::string_view::npos;
  };
  if (content == Content::weights && !layout.cut.is_separated() &&
      std::any_of(rows.begin(), rows.end(), has_words)) {
    layout.cut = {Kind::words};
  }
  if (layout.is_list) return layout;
  if (layout.cut.kind == Kind::fields) {
    trim_fields(rows, layout.cut);
  } else {
    trim_drawing(rows, layout.cut, content);
  }
  if (layout.cut.is_separated()) drop_stray_lines(layout);
  check_for_a_break(layout);
  return layout;
}

}  // namespace gridwalk::detail::text_maze
