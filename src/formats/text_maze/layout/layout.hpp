#pragma once

// Where in a text file the map is.

#include <optional>
#include <string>
#include <vector>

#include "formats/text/heading.hpp"
#include "formats/text_maze/layout/cut.hpp"
#include "gridwalk/map.hpp"

namespace gridwalk::detail::text_maze {

/// The rows of a map, among the titles, headers and notes of its file.
struct Layout {
  Text text;
  /// In the order of the file, and never empty.
  std::vector<Row> rows = {};
  Cut cut = {};
  std::optional<SizeHeader> header = {};
  /// Whether there are numbers around the map other than its size. They may well be its ends.
  bool has_other_numbers = false;
  /// Whether the rows are lists or strings, as in JSON or source code.
  bool is_list = false;
  /// Whether the rows stand below cub3d's settings.
  bool is_cub3d = false;
  /// The symbol of a raster's missing cells. Empty for any other file.
  std::string no_data = {};

  /// The place of a cell, or of the end of its row if that is too short.
  [[nodiscard]] Place place(int x, int y) const;
};

/// Finds the rows and their cut. It does not check the header against them: see `check_header`. With
/// `ReadOptions::weights` there is no header, and a space is never a cell.
[[nodiscard]] Layout find_layout(const Text& text, const ReadOptions& options);

/// Throws if there is a header that gives neither this size, nor that of the rooms in a maze of this size.
void check_header(const Layout& layout, int width, int height);

/// The cells in the longest row. Throws past the size limit, and for a matrix whose rows differ in length.
[[nodiscard]] int measure_width(const Layout& layout);

/// The two numbers after a word such as "start" or "goal" outside the rows, in either order and from 0 or 1.
struct NotedEnds {
  std::optional<Cell> start;
  std::optional<Cell> exit;
};

[[nodiscard]] NotedEnds find_noted_ends(const Layout& layout);

}  // namespace gridwalk::detail::text_maze
