#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "formats/text/text.hpp"

namespace gridwalk::detail {

/// One field of a row, without its quotes or the blanks around it.
struct CsvField {
  /// Points into line `line` of the text. A quoted field that goes on to later lines is cut at the first.
  std::string_view value;
  std::size_t line = 0;
};

/// Sets `fields` to those of the row that starts at `text.lines()[line]`, and returns the line after the row.
/// A space as the separator stands for any run of blanks. Throws for a quote that is never closed.
std::size_t read_csv_row(const Text& text, std::size_t line, char separator, std::vector<CsvField>& fields);

}  // namespace gridwalk::detail
