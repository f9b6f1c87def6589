// The size of a layout, and where its cells are.

#include <algorithm>

#include "core/bounds.hpp"
#include "core/message.hpp"
#include "formats/text_maze/layout.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Editors trim blanks, which excuses a short row in a drawing or between tabs, but not in a matrix.
bool may_be_short(std::string_view row, Cut cut) {
  if (cut.is_separated()) return cut.separator == '\t' && has_blank_cell(row, cut);
  return row.find_first_of("0123456789") == std::string_view::npos || has_blank_cell(row, cut);
}

std::int64_t median_of(std::vector<std::int64_t> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

}  // namespace

Place Layout::place(int x, int y) const {
  const Row& row = rows[y];
  Cells cells(row.text, cut);
  for (std::string_view cell; cells.next(cell);) {
    if (x-- == 0) return place(row, cell);
  }
  return place(row, row.text.substr(row.text.size()));
}

int measure_width(const Layout& layout) {
  std::vector<std::int64_t> widths;
  widths.reserve(layout.rows.size());
  for (const Row& row : layout.rows) widths.push_back(count_cells(row.text, layout.cut));
  const auto widest = std::max_element(widths.begin(), widths.end());
  check_size(*widest, std::ssize(widths), layout.text.place(layout.rows[widest - widths.begin()].line));

  const std::int64_t usual = median_of(widths);
  const auto odd =
      std::find_if(widths.begin(), widths.end(), [&](std::int64_t width) { return width != usual; });
  const auto excuses = [&](const Row& row) { return may_be_short(row.text, layout.cut); };
  if (odd != widths.end() && std::none_of(layout.rows.begin(), layout.rows.end(), excuses)) {
    throw Error(layout.place(static_cast<int>(usual), static_cast<int>(odd - widths.begin())),
                concat("this row has ", counted(*odd, "cell"), " where others have ", usual,
                       ". Make the rows the same length."));
  }
  return static_cast<int>(*widest);
}

}  // namespace gridwalk::detail::text_maze
