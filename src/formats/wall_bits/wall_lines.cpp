#include <algorithm>
#include <array>
#include <set>

#include "core/bounds.hpp"
#include "core/messages/message.hpp"
#include "formats/text/heading.hpp"
#include "formats/text/number.hpp"
#include "formats/wall_bits/wall_bits.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::string_view between_numbers = " \t,;\"()";

/// How a line gives a cell: two coordinates, and then a 0 or 1 for each side.
struct LineFormat {
  std::string kind;
  std::string_view example;
  /// Which of its words are x, y, north, east, south and west.
  std::array<std::size_t, 6> columns{0, 1, 2, 3, 4, 5};
  /// pyamaze has row and column from 1, and 1 for a door. Micromouse has x and y up from 0, and 1 for a wall.
  bool is_pyamaze = false;
};

struct CellLine {
  std::size_t line = 0;
  Cell cell;
  std::uint8_t walls = 0;
};

std::optional<CellLine> read_cell_line(const TextLine& line, const LineFormat& format) {
  const std::vector<std::string_view> words = split(line.text.substr(0, 256), between_numbers);
  if (words.size() < 6 || (words.size() > 6 && !format.is_pyamaze)) return std::nullopt;
  const int base = format.is_pyamaze ? 1 : 0;
  const std::int64_t x = std::max<std::int64_t>(to_integer(words[format.columns[0]]).value_or(-1), -1) - base;
  const std::int64_t y = std::max<std::int64_t>(to_integer(words[format.columns[1]]).value_or(-1), -1) - base;
  if (std::min(x, y) < 0 || std::max(x, y) >= max_side) return std::nullopt;
  CellLine cell{line.line, {static_cast<int>(x), static_cast<int>(y)}};
  for (std::size_t side = 0; side < 4; ++side) {
    const std::optional<double> value = to_number(words[format.columns[2 + side]]);
    if (value != 0.0 && value != 1.0) return std::nullopt;
    if ((value == 1.0) != format.is_pyamaze) cell.walls |= 1U << side;
  }
  return cell;
}

/// `cell,E,W,N,S`, in any order, and perhaps with more columns after them.
std::optional<LineFormat> pyamaze_format(std::string_view header) {
  const std::string lower = lower_case(header.substr(0, 256));
  std::vector<std::string_view> names = split(lower, between_numbers);
  const auto cell = std::find(names.begin(), names.end(), "cell");
  if (cell == names.end()) return std::nullopt;
  names.insert(cell + 1, "cell's column");
  LineFormat format{"a pyamaze CSV file", "\"(1, 2)\",0,1,1,0", {}, true};
  constexpr std::array<std::string_view, 6> wanted{"cell's column", "cell", "n", "e", "s", "w"};
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    format.columns[i] =
        static_cast<std::size_t>(std::find(names.begin(), names.end(), wanted[i]) - names.begin());
    if (format.columns[i] >= std::min(names.size(), wanted.size())) return std::nullopt;
  }
  return format;
}

/// Six columns of 0 and 1 are a text maze. It takes coordinates: more different ones than two marks could
/// make.
bool has_coordinates(std::span<const TextLine> lines, const LineFormat& format) {
  std::set<std::pair<int, int>> seen;
  lines = lines.first(std::min<std::size_t>(lines.size(), 64));
  for (const TextLine& line : lines) {
    if (const auto cell = read_cell_line(line, format)) seen.emplace(cell->cell.x, cell->cell.y);
  }
  return seen.size() > 6 && seen.size() * 4 > lines.size() * 3;
}

/// The size is only allocated once there proves to be a line for each cell.
WallBits assemble(const Text& text, std::span<const TextLine> lines, const LineFormat& format) {
  WallBits maze{.kind = format.kind};
  std::vector<CellLine> cells;
  for (const TextLine& line : lines) {
    const std::optional<CellLine> cell = read_cell_line(line, format);
    if (!cell)
      throw Error(text.place(line.line),
                  concat("expected a cell and a 0 or 1 for each of its sides, as in ", format.example, '.'));
    maze.width = std::max(maze.width, cell->cell.x + 1);
    maze.height = std::max(maze.height, cell->cell.y + 1);
    cells.push_back(*cell);
  }
  if (std::int64_t{maze.width} * maze.height > std::ssize(cells)) {
    throw Error(text.place(lines.back().line),
                concat("the cells span ", maze.width, 'x', maze.height, ", but the file gives only ",
                       cells.size(), ". Add a line for each."));
  }
  maze.cells.resize(static_cast<std::size_t>(maze.width) * maze.height);
  std::vector<std::int64_t> given(maze.cells.size());
  for (const auto& [line, cell, walls] : cells) {
    const std::size_t index =
        static_cast<std::size_t>(format.is_pyamaze ? cell.y : maze.height - 1 - cell.y) * maze.width + cell.x;
    if (given[index] != 0)
      throw Error(text.place(line), concat("this cell is on line ", given[index], " too. Keep one."));
    given[index] = static_cast<std::int64_t>(line) + 1;
    maze.cells[index] = walls;
  }
  maze.place = [name = text.name(), given = std::move(given), width = maze.width](Cell cell) {
    return Place{name, given[static_cast<std::size_t>(cell.y) * width + cell.x], 1};
  };
  return maze;
}

}  // namespace

std::optional<WallBits> read_wall_lines(const Text& text) {
  const LineFormat mouse{"a micromouse .num file", "2 3 0 1 1 0"};
  std::vector<TextLine> lines;
  std::optional<LineFormat> format;
  for (std::size_t line = 0; line < text.lines().size(); ++line) {
    const std::string_view words = text.lines()[line];
    if (words.find_first_not_of(between_numbers) == std::string_view::npos) continue;
    lines.push_back({line, words});
    if (format) continue;
    format = pyamaze_format(words);
    if (format) lines.clear();
    if (lines.size() == 64 && !has_coordinates(lines, mouse)) return std::nullopt;
  }
  if (format && lines.empty())
    throw Error(text.place(text.lines().size() - 1), "the file ends before its first cell.");
  if (lines.empty()) return std::nullopt;
  // Only the lines with words are set aside, so that a broken cell is never dropped.
  const std::span<const TextLine> rows =
      find_map_lines(text, lines, {.above = !format, .numbers = false}).rows;
  if (!format && !has_coordinates(rows, mouse)) return std::nullopt;
  return assemble(text, rows, format.value_or(mouse));
}

}  // namespace gridwalk::detail
