#pragma once

// Where in a text file the map is.

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/text/text.hpp"
#include "formats/text_maze/cut.hpp"

namespace gridwalk::detail::text_maze {

/// The lines of numbers above a map.
struct Header {
  Place place;
  std::vector<std::int64_t> numbers;

  /// Whether it gives this size: the rows alone, or rows and columns side by side in either order.
  [[nodiscard]] bool counts(std::int64_t width, std::int64_t height) const;
};

/// The rows of a map, among the titles, headers and notes of its file.
struct Layout {
  Text text;
  /// In the order of the file, and never empty.
  std::vector<Row> rows = {};
  Cut cut = {};
  std::optional<Header> header = {};
  /// Whether there are numbers around the map other than its size. They may well be its ends.
  bool has_other_numbers = false;
  /// Whether the rows are lists or strings, as in JSON or source code.
  bool is_list = false;

  /// The place of a part of a row.
  [[nodiscard]] Place place(const Row& row, std::string_view part) const {
    return text.place(row.line, static_cast<std::size_t>(part.data() - text.lines()[row.line].data()));
  }
  /// The place of a cell, or of the end of its row if that is too short.
  [[nodiscard]] Place place(int x, int y) const;
};

/// Weights have no header, and a space is never a cell among them.
enum class Content { symbols, weights };

/// Finds the rows and their cut. It does not check the header against them: see `check_header`.
[[nodiscard]] Layout find_layout(const Text& text, Content content);

/// Throws if there is a header that gives neither this size, nor that of the rooms in a maze of this size.
void check_header(const Layout& layout, int width, int height);

/// The cells in the longest row. Throws past the size limit, and for a matrix whose rows differ in length.
[[nodiscard]] int measure_width(const Layout& layout);

}  // namespace gridwalk::detail::text_maze
