// The size of a layout, and where its cells are.

#include <algorithm>
#include <numeric>

#include "core/bounds.hpp"
#include "core/messages/message.hpp"
#include "formats/text/characters.hpp"
#include "formats/text_maze/layout/layout.hpp"

namespace gridwalk::detail::text_maze {

Place TextLayout::place(Cell cell) const {
  if (is_array) return {text.name(), cell.y + 1, cell.x + 1};
  const std::string_view row = rows[cell.y].text;
  Cells cells(row, cut);
  for (std::string_view each; cells.next(each);) {
    if (cell.x-- == 0) return text.place_of(each);
  }
  return text.place_of(row.substr(row.size()));
}

int measure_width(const TextLayout& layout) {
  std::vector<std::int64_t> widths;
  widths.reserve(layout.rows.size());
  for (const Row& row : layout.rows) widths.push_back(count_cells(row.text, layout.cut));
  const auto widest = std::max_element(widths.begin(), widths.end());
  const Place place = layout.text.place(layout.rows[widest - widths.begin()].line);
  check_size(*widest, std::ssize(widths), place);
  check_padding(*widest, std::ssize(widths), std::accumulate(widths.begin(), widths.end(), std::int64_t{0}),
                place);

  // Editors trim blanks, which excuses a short row in a drawing or between tabs, but not in a matrix.
  const auto excuses = [cut = layout.cut](const Row& row) {
    if (cut.is_separated()) return cut.separator == '\t' && has_blank_cell(row.text, cut);
    return row.text.find_first_of("0123456789") == std::string_view::npos || has_blank_cell(row.text, cut);
  };
  std::vector<std::int64_t> sorted = widths;
  const auto usual = sorted.begin() + std::ssize(sorted) / 2;
  std::ranges::nth_element(sorted, usual);
  const auto odd = std::ranges::find_if(widths, [&](std::int64_t width) { return width != *usual; });
  if (odd == widths.end() || layout.is_cub3d || std::ranges::any_of(layout.rows, excuses))
    return static_cast<int>(*widest);
  throw Error(layout.place({static_cast<int>(*usual), static_cast<int>(odd - widths.begin())}),
              concat("this row has ", counted(*odd, "cell"), " where others have ", *usual,
                     ". Make the rows the same length."));
}

void check_header(const TextLayout& layout, int width, int height) {
  const std::optional<SizeHeader>& header = layout.header;
  if (!header || header->counts(width, height)) return;
  const std::vector<std::int64_t>& numbers = header->numbers;
  const bool has_rooms = width % 2 == 1 && height % 2 == 1 && numbers.size() > 1;
  if (has_rooms && !layout.cut.is_separated() && header->counts(width / 2, height / 2)) return;
  // Two cells, or a longer list of them, and no size. Five or six numbers are a size and two cells, and many
  // that are all 0 or 1 are a short row.
  const auto [least, most] = std::ranges::minmax(numbers);
  const bool are_cells = (numbers.size() == 4 || (numbers.size() > 6 && most > 1)) && least >= 0 &&
                         most <= std::max(width, height);
  if (are_cells && (std::min(numbers[0], numbers[1]) <= 1 || (numbers[0] != width && numbers[1] != width)))
    return;
  std::string said;
  for (const std::int64_t number : numbers) said += concat(' ', number);
  if (most > max_cells) said = ' ' + quote(trim(layout.text.lines()[header->place.line - 1]));
  throw Error(header->place,
              concat("the header says", said, ", but the map has ", counted(height, "row"), " of ",
                     counted(width, "cell"), ". Correct the header, or remove it. If it gives no size, say ",
                     line_hint("first_line", layout.rows.front().line), '.'));
}

}  // namespace gridwalk::detail::text_maze
